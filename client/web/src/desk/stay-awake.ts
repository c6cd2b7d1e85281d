/** Keeps a big screen from going dark. Browsers allow it on the server's own computer, and under https. */
export function stayAwake(): void {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}
