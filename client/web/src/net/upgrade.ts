/** Loads the page again if the server now has another version of it. The seat survives a reload. */
export async function reloadIfOutdated(): Promise<void> {
  try {
    const answer = await fetch("version.txt", { cache: "no-store" });
    const version = (await answer.text()).trim();
    if (answer.ok && version !== document.documentElement.dataset.version) location.reload();
  } catch {
    // The link has gone again. This is asked anew when it returns.
  }
}
