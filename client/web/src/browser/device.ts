import { type Device, LANGUAGES, type Language } from "../model/settings";

const dark = matchMedia("(prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");

export function readDevice(): Device {
  const wishes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return {
    language: wishes.find((wish): wish is Language => LANGUAGES.some((known) => known === wish)) ?? "en",
    theme: dark.matches ? "dark" : "light",
    motion: !still.matches,
  };
}

export function watchDevice(changed: (device: Device) => void): void {
  for (const query of [dark, still]) query.addEventListener("change", () => changed(readDevice()));
}

/** The style sheets take it from here. */
export function showPreferences({ language, theme, motion }: Device): void {
  const root = document.documentElement;
  const look = `${theme} ${motion ? "moving" : "still"}`;
  if (root.lang !== language) root.lang = language;
  if (root.className === look) return;
  root.className = look;
  const sky = getComputedStyle(root).getPropertyValue("--sky-high");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
}
