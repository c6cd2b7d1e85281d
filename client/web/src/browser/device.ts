// What the device prefers, and its calendar.

import { DEFAULT_LANGUAGE, type Language } from "../generated/rows";
import { knownLanguage } from "../language";
import type { Period } from "../model/model";
import type { Device } from "../model/settings";

const dark = matchMedia("(prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");

export function readDevice(): Device {
  const wishes = navigator.languages.map((tag) => knownLanguage(tag.split("-")[0]?.toLowerCase()));
  return {
    language: wishes.find(Boolean) ?? DEFAULT_LANGUAGE,
    theme: dark.matches ? "dark" : "light",
    motion: !still.matches,
  };
}

/** The language with this device's region for it, if it has one. */
export const localeFor = (language: Language) =>
  navigator.languages.find((tag) => new RegExp(`^${language}-[a-z]{2}$`, "i").test(tag)) ?? language;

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

/** In Unix seconds, by this device's calendar. A week begins on Monday. */
export function startOf(period: Exclude<Period, "all">): number {
  const day = new Date();
  day.setHours(0, 0, 0, 0);
  if (period === "week") day.setDate(day.getDate() - ((day.getDay() + 6) % 7));
  return day.getTime() / 1000;
}
