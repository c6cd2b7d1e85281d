// Names for things, and numbers with their units.

import type { TableState } from "../generated/protocol";
import type { OptionName } from "../generated/rows";
import * as words from "../generated/words";
import { byCode, formatted } from "../language";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const nameAt = (names: readonly string[], seat?: number | null) => names[seat ?? -1] ?? "?";
export const percent = (chance: number) => formatted("percent", chance);
export const ruleSet = (rules: string) => byCode(words.RULE_SETS, rules)?.() ?? rules;

export function listed(items: readonly (string | number)[], joint = words.AND): string {
  const last = String(items.at(-1) ?? "?");
  return items.length < 2 ? last : joint({ others: items.slice(0, -1).join(", "), last });
}

export function timeLimit(seconds: number): string {
  if (!seconds) return words.NO_LIMIT();
  return seconds >= 120 && seconds % 60 === 0
    ? words.MINUTES({ count: seconds / 60 })
    : words.SECONDS({ count: seconds });
}

export function optionValue(state: TableState, option: OptionName): string {
  const value = state[option];
  if (typeof value === "string") return byCode(words.RULE_SETS_SHORT, value)?.() ?? value;
  if (typeof value === "number") return timeLimit(value);
  return value ? words.ON() : words.OFF();
}

export function errorText(code: string, fromServer = ""): string {
  return byCode(words.ERRORS, code)?.() ?? words.UNKNOWN_ERROR({ cause: fromServer || code });
}
