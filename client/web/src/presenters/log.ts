// The log, in words.

import type { Result, TableState } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import type { Fact, LogEntry } from "../model/log";
import type { Model } from "../model/model";
import { isPlaying, lookAt, looksInGame } from "../rules/game";
import { tidyChat } from "../rules/text";
import { compact, type Question, sending } from "./actions";
import { aboutMove, say } from "./remarks";
import { errorText, listed, nameAt, optionValue } from "./terms";

export interface Line {
  id: number;
  text: string;
  /** The pirate whose line it is. */
  look: number | null;
  isChat: boolean;
}

export interface LogView {
  lines: Line[];
  chat: Question | null;
}

export function presentLog(model: Model, most: number): LogView {
  const read = (typed: string) => {
    const text = tidyChat(typed);
    return text ? sending({ t: "say", text }, true) : errorText("bad_text");
  };
  const canChat = model.server.hasChat && !model.isBigScreen;
  return {
    lines: model.table?.log.slice(-most).map(line) ?? [],
    chat: canChat ? { label: words.CHAT(), kind: "chat", confirm: words.SEND(), read } : null,
  };
}

export function line(entry: LogEntry): Line {
  const told = { id: entry.id, text: tell(entry) };
  if (entry.kind !== "event") return { ...told, look: null, isChat: false };
  const { seat, kind } = entry.event;
  const look = typeof seat === "number" ? lookAt(looksInGame(entry.state), seat) : null;
  return { ...told, look, isChat: kind === "say" };
}

/** A win in a seat that was left is the bot's. */
export function winners({
  names,
  winners: seats,
  left = [],
}: Pick<Result, "names" | "winners" | "left">): string {
  const stayed = seats.filter((seat) => !left.includes(seat)).map((seat) => nameAt(names, seat));
  return compact([
    stayed.length > 0 && (stayed.length > 1 ? words.SHARE_THE_WIN : words.WINS)({ name: listed(stayed) }),
    ...seats.map((seat) => left.includes(seat) && words.LEFT_AND_BOT_WON({ name: nameAt(names, seat) })),
  ]).join(" ");
}

export const whoIsAwaited = ({ awaited }: TableState) =>
  awaited.map((name) => words.WAITING_FOR({ name })).join(" ");

function tell(fact: Fact): string {
  switch (fact.kind) {
    case "event":
      return tellEvent(fact);
    case "person":
      return byCode(words.PEOPLE, fact.code)?.(fact) ?? "";
    case "renamed":
      return words.RENAMED(fact);
    case "option":
      return tellOption(fact);
    case "pause":
      return fact.state.paused ? whyPaused(fact.state) : words.GAME_GOES_ON();
    case "screen":
      return words.SCREEN_IS_WATCHING();
    case "backInSeat":
      return words.BACK_IN_SEAT();
    case "missed":
      return words.MISSED_MOVES({ count: fact.moves });
    case "end": {
      const { gold, skulls } = fact.result;
      const count = Math.max(...gold.map((coins, seat) => coins - (skulls[seat] ?? 0)));
      return `${winners(fact.result)} (${words.REAL({ count })})`;
    }
  }
}

export function whyPaused({ paused_by, seats, turn }: TableState): string {
  return paused_by
    ? words.PAUSED_BY({ name: paused_by })
    : words.WAITING_FOR({ name: seats[turn]?.name ?? "?" });
}

function tellOption({ option, state }: Fact & { kind: "option" }): string {
  return compact([
    `${words.OPTIONS[option]()}: ${optionValue(state, option)}.`,
    option === "rules" && byCode(words.ABOUT_RULE_SETS, state.rules)?.(),
    option === "hints" && state.hints && state.recorded && words.NO_SKILL_WITH_CHANCES(),
  ]).join(" ");
}

function tellEvent({ event, names, state, isLatest }: Fact & { kind: "event" }): string {
  if (event.kind === "say") return words.SAYS({ name: event.name ?? "?", text: event.text ?? "" });
  if (event.kind === "start") return `${words.NEW_GAME()} ${words.GOAL()}`;
  return say(words.MOVE_REMARKS, aboutMove(event, state.rules, isLatest && !isPlaying(state)), names);
}
