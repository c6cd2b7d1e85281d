// What the page keeps in the browser. Each item carries a format number, and one that cannot be read,
// or a browser that forbids storage, only means starting afresh.

import { knownLanguage } from "../language";
import type { SavedSeat } from "../model/model";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings";
import type { Saved } from "../model/visit";
import { knownRules } from "../rules/game";
import { tidyName } from "../rules/text";

const FORMAT = 1;

type Item = keyof Saved | "tab" | "desk";
type Fields = Record<string, unknown>;

/** Servers behind one proxy share an origin, and must not see each other's secrets. */
const keyOf = (item: Item) => `tesoro:${new URL(".", location.href).pathname}:${item}`;

function read(item: Item, storage = () => localStorage): unknown {
  try {
    const { format, value } = JSON.parse(storage().getItem(keyOf(item)) ?? "");
    return format === FORMAT ? value : null;
  } catch {
    return null;
  }
}

const written = new Map<Item, string>();

/** Writes only what this tab has changed, so that it does not undo another tab's changes. */
export function write(item: Item, value: unknown): void {
  const text = JSON.stringify({ format: FORMAT, value });
  const isChanged = written.has(item) && written.get(item) !== text;
  written.set(item, text);
  try {
    if (isChanged || item === "tab") localStorage.setItem(keyOf(item), text);
  } catch {
    // The game goes on, and only a reload would lose the seat.
  }
}

export const keptInTab = (item: Item) => text(read(item, () => sessionStorage));

export function keepInTab(item: Item, value: string): void {
  try {
    sessionStorage.setItem(keyOf(item), JSON.stringify({ format: FORMAT, value }));
  } catch {
    // It will be asked for again after a reload.
  }
}

export function load(): Saved {
  written.clear();
  return {
    settings: settingsFrom(fields(read("settings"))),
    password: text(read("password")),
    seats: list(read("seats")).flatMap(seatFrom),
  };
}

const fields = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : {});
const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);
const text = (value: unknown) => (typeof value === "string" ? value : null);
const flag = (value: unknown) => (typeof value === "boolean" ? value : null);

function settingsFrom(found: Fields): Settings {
  return {
    name: tidyName(text(found.name) ?? ""),
    language: knownLanguage(found.language) ?? null,
    theme: found.theme === "light" || found.theme === "dark" ? found.theme : null,
    motion: flag(found.motion),
    sound: flag(found.sound) ?? DEFAULT_SETTINGS.sound,
    speech: flag(found.speech) ?? DEFAULT_SETTINGS.speech,
    rules: knownRules(text(found.rules) ?? ""),
    knowsGame: flag(found.knowsGame) ?? DEFAULT_SETTINGS.knowsGame,
  };
}

function personFrom(found: Fields): { name: string; token: string }[] {
  const [name, token] = [tidyName(text(found.name) ?? ""), text(found.token)];
  return name && token ? [{ name, token }] : [];
}

function seatFrom(found: Fields): SavedSeat[] {
  const guests = list(found.guests).flatMap(personFrom);
  return personFrom(found).map((owner) => ({
    ...owner,
    server: text(found.server),
    table: text(found.table),
    guests,
  }));
}

/**
 * The stored `tab` says which tab plays. The server closes the older of two connections, but a tab that
 * slept through that would take the seat back on waking.
 */
const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

export function playInThisTab(): void {
  write("tab", THIS_TAB);
}

export function playsInThisTab(): boolean {
  return (read("tab") ?? THIS_TAB) === THIS_TAB;
}
