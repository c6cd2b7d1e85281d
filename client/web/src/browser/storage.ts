// What the page keeps in the browser. Each item carries a format number, and one that cannot be read,
// or a browser that forbids storage, only means starting afresh.

import { MAX_PLAYERS } from "../generated/protocol";
import { STEP_CODES } from "../generated/step-codes";
import { knownLanguage } from "../language";
import type { SavedSeat } from "../model/model";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings";
import type { Progress, Saved } from "../model/visit";
import { isVerdict } from "../rules/checking";
import { knownRules, range } from "../rules/game";
import { tidyName } from "../rules/text";

const FORMAT = 1;

type Item = keyof Saved | "tab" | "desk";
type Fields = Record<string, unknown>;

/** Servers behind one proxy share an origin, and must not see each other's secrets. */
const keyOf = (item: Item) => `tesoro:${new URL(".", location.href).pathname}:${item}`;

/** These end with the tab. */
const storageOf = (item: Item) => (item === "desk" || item === "progress" ? sessionStorage : localStorage);

const written = new Map<Item, string>();
/** What a full storage has refused. It counts in place of the older value that is still there. */
const refused = new Map<Item, string>();

function read(item: Item): unknown {
  try {
    const { format, value } = JSON.parse(refused.get(item) ?? storageOf(item).getItem(keyOf(item)) ?? "");
    return format === FORMAT ? value : null;
  } catch {
    return null;
  }
}

function store(item: Item, value: unknown): void {
  const text = JSON.stringify({ format: FORMAT, value });
  try {
    storageOf(item).setItem(keyOf(item), text);
    refused.delete(item);
  } catch {
    refused.set(item, text);
  }
}

/** Writes only what this tab has changed, so that it does not undo another tab's changes. */
export function write(item: Item, value: unknown): void {
  const text = JSON.stringify(value);
  if (written.has(item) && written.get(item) !== text) store(item, value);
  written.set(item, text);
}

export const keptInTab = (item: "desk") => text(read(item));
export const keepInTab = (item: "desk", value: string) => store(item, value);

export function load(): Saved {
  written.clear();
  return {
    settings: settingsFrom(fields(read("settings"))),
    password: text(read("password")),
    seats: list(read("seats")).flatMap(seatFrom),
    progress: progressFrom(fields(read("progress"))),
  };
}

const fields = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : {});
const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);
const text = (value: unknown) => (typeof value === "string" ? value : null);
const flag = (value: unknown) => (typeof value === "boolean" ? value : null);

const lookFrom = (value: unknown) => range(MAX_PLAYERS).find((look) => look === value) ?? null;

function progressFrom(found: Fields): Progress {
  const { commit, verdict } = fields(found.checked);
  return {
    step: STEP_CODES.find((step) => step === found.step) ?? null,
    checked: typeof commit === "string" && isVerdict(verdict) ? { commit, verdict } : null,
  };
}

function settingsFrom(found: Fields): Settings {
  return {
    name: tidyName(text(found.name) ?? ""),
    look: lookFrom(found.look),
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
  const guests = list(found.guests).flatMap((guest) =>
    personFrom(guest).map((person) => ({ ...person, look: lookFrom(guest.look) })),
  );
  return personFrom(found).map((owner) => ({
    ...owner,
    isNameGiven: flag(found.isNameGiven) ?? false,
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
  store("tab", THIS_TAB);
}

export function playsInThisTab(): boolean {
  return (read("tab") ?? THIS_TAB) === THIS_TAB;
}
