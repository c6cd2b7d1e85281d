// What the device prefers, and its calendar.

import { DEFAULT_LANGUAGE, type Language } from "../generated/rows";
import { knownLanguage } from "../language";
import type { Dates } from "../model/model";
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
  const tell = () => changed(readDevice());
  for (const query of [dark, still]) query.addEventListener("change", tell);
  addEventListener("languagechange", tell);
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
export function limitsOf({ period, first, last }: Dates): { since?: number; until?: number } {
  const midnight = (day: Date, later = 0) => {
    day.setDate(day.getDate() + later);
    return Math.max(day.setHours(0, 0, 0, 0) / 1000, 0);
  };
  if (period === "all") return {};
  if (period === "other") {
    const limit = (day: string | undefined, later: number) =>
      (day && midnight(new Date(`${day}T12:00`), later)) || undefined;
    return { since: limit(first, 0), until: limit(last, 1) };
  }
  const today = new Date();
  const daysGone = { today: 0, week: (today.getDay() + 6) % 7, month: today.getDate() - 1 };
  return { since: midnight(today, -daysGone[period]) };
}
