import { DEFAULT_RULES, type Language, type RuleSet } from "../generated/rows";

/** What this browser remembers of its player's wishes. Null follows the device. */
export interface Settings {
  name: string | null;
  /** The pirate that the player would like to be. */
  look: number | null;
  language: Language | null;
  theme: "light" | "dark" | null;
  motion: boolean | null;
  sound: boolean;
  speech: boolean;
  /** For a game against bots, or a new tournament. */
  rules: RuleSet;
  /** Whether the player has been through the tutorial or a game, or has skipped the tutorial. */
  knowsGame: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  name: null,
  look: null,
  language: null,
  theme: null,
  motion: null,
  sound: true,
  speech: false,
  rules: DEFAULT_RULES,
  knowsGame: false,
};

/** What the device itself prefers. */
export interface Device {
  language: Language;
  theme: "light" | "dark";
  motion: boolean;
}

export function preferences({ settings, device }: { settings: Settings; device: Device }): Device {
  return {
    language: settings.language ?? device.language,
    theme: settings.theme ?? device.theme,
    motion: settings.motion ?? device.motion,
  };
}
