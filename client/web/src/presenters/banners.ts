// What is said over the picture: trouble with the link, a pause, a seat that is claimed, a notice.

import type { TableState } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import type { Model, Notice, Table } from "../model/model";
import { screenOf } from "../model/navigation";
import { isHost, isInGame, isMyTurn, isOnline, isSeated, playerFor } from "../model/people";
import { isPlaying, lookAt, looksOf } from "../rules/game";
import { isSameName } from "../rules/text";
import { type Action, compact, going, sending } from "./actions";
import { enterAction, roundBegun } from "./entry";
import { whyPaused } from "./log";
import { errorText, listed } from "./terms";

export interface Banner {
  key: string;
  text: string;
  /** Adds the seconds until a stand-in moves. */
  deadline?: number | null;
  actions?: Action[];
  /** What it covers in a game, if not the top of the picture. */
  over?: "story" | "guide" | "controls";
}

export function presentBanners(model: Model): Banner[] {
  const { table, notice } = model;
  const hasButtons = table && isOnline(model) && !model.isBigScreen;
  const isChatInSight = notice?.kind === "chat" && model.dialogs.at(-1)?.kind === "log";
  const text = notice && !isChatInSight && noticeText(model, notice);
  const enter = table && !isPlaying(table.state) && enterAction(model);
  const inGame = (over: Banner["over"], banner: Banner | null) =>
    banner && screenOf(model) === "game" ? { ...banner, over } : banner;
  const claim = hasButtons && !isSeated(model) && inGame("controls", seatsToClaim(model, table.state));
  return compact([
    model.deskSettings.paused && { key: "all-paused", text: words.ALL_PAUSED() },
    enter && { key: "tournament", text: words.TOURNAMENT(), actions: [enter] },
    model.link.status === "offline" && !model.tutorial && { key: "link", text: linkText(model) },
    model.past ? backToGame(model) : table && isOnline(model) && inGame("story", waiting(model, table)),
    hasButtons &&
      isSeated(model) &&
      (claimToAnswer(model, table.state) ??
        guestsClaim(model, table.state) ??
        ownOldSeat(model, table.state)),
    hasButtons && otherTable(table),
    claim,
    text &&
      !(claim && notice.kind === "watchingInstead") &&
      inGame(notice.kind === "chat" ? "guide" : undefined, { key: notice.kind, text }),
  ]);
}

function linkText({ link, seatAt, id }: Model): string {
  if (link.cause === "server_full") return words.WAITING_FOR_ROOM();
  if (seatAt) return words.RECONNECTING_SEAT_KEPT();
  return id ? words.RECONNECTING() : words.CANNOT_CONNECT();
}

function noticeText(model: Model, notice: Notice): string {
  switch (notice.kind) {
    case "named":
      return words.YOUR_NAME_HERE(notice);
    case "chatOn":
      return words.CHAT_ON();
    case "chatOff":
      return words.CHAT_OFF();
    case "locked":
      return words.DOOR_LOCKED();
    case "roundBegun":
      return roundBegun(model);
    case "error":
      return errorText(notice.code, notice.text);
    case "chat":
      return words.SAYS(notice);
    case "sentAway":
      return (byCode(words.LOBBY_REASONS, notice.reason) ?? words.LOBBY_REASONS.closed)();
    case "seatGone":
      return words.SEAT_GONE();
    case "claimRefused":
      return words.HOST_SAID_NO();
    case "notSent":
      return words.NOT_SENT();
    case "watchingInstead":
      return words.WATCHING_INSTEAD();
  }
}

function backToGame(model: Model): Banner | null {
  if (!isInGame(model)) return null;
  const text = isMyTurn(model) && !model.table?.state.paused ? words.YOUR_TURN() : words.WHAT_NEXT.play();
  const intent = { type: "show", page: "table" } as const;
  return { key: "game", text, actions: [{ label: words.TO_THE_GAME(), isMain: true, intent }] };
}

function otherTable({ other, state }: Table): Banner | null {
  if (!other || state.seats.length > 1) return null;
  const actions = [
    { label: words.JOIN_THEM(), isMain: true, intent: going({ kind: "join", code: other.code }) },
  ];
  return { key: "other-table", text: words.OTHERS_ARE_WAITING({ names: listed(other.names) }), actions };
}

/** A pause, or the wait for a player on turn who is away. */
function waiting(model: Model, { state, deadline }: Table): Banner | null {
  const seat = state.seats[state.turn];
  if (!isPlaying(state) || !seat || !(state.paused || seat.away)) return null;
  const pausing = (label: string, paused: boolean): Action[] =>
    isSeated(model) && !state.tournament
      ? [
          {
            label,
            icon: paused ? "pause" : "play",
            isMain: true,
            intent: sending({ t: "configure", paused }, true),
          },
        ]
      : [];
  if (state.paused) {
    const goOn = seat.away ? words.GO_ON_WITHOUT(seat) : words.GO_ON();
    return { key: "pause", text: whyPaused(state), actions: pausing(goOn, false) };
  }
  const actions = state.grace || state.clock ? pausing(words.WAIT_FOR(seat), true) : [];
  return { key: "away", text: words.PEOPLE.away(seat), deadline, actions };
}

function seatsToClaim({ id }: Model, { seats, watchers }: TableState): Banner | null {
  const own = watchers.find((watcher) => watcher.id === id);
  if (own?.claims) {
    const people = seats.filter((seat) => !seat.bot);
    const newGame = { label: words.PLAY_AGAINST_BOTS(), isMain: true, intent: going({ kind: "bots" }) };
    if (people.length === 1) return { key: "claim", text: words.NOBODY_CAN_ALLOW(), actions: [newGame] };
    const text = people.some((seat) => !seat.away) ? words.CLAIM_WAITING() : words.CLAIM_NOBODY_TO_ASK();
    const actions = [{ label: words.CANCEL(), intent: sending({ t: "claim" }, true) }];
    return { key: "claim", text: `${text} ${words.YOUR_NUMBER({ number: own.number ?? "" })}`, actions };
  }
  const away = seats.filter((seat) => seat.away);
  const actions = away.map(
    (seat): Action => ({
      label: away.length > 1 ? `${words.THATS_ME()}: ${seat.name}` : words.THATS_ME(),
      look: lookAt(looksOf(seats), seats.indexOf(seat)),
      isMain: true,
      intent: sending({ t: "claim", id: seat.id }, true),
    }),
  );
  if (!away[0]) return null;
  return { key: "claim", text: away.length > 1 ? words.WHICH_SEAT() : words.IS_THAT_YOU(away[0]), actions };
}

function guestsClaim(model: Model, { watchers }: TableState): Banner | null {
  const number = watchers.find(({ id, claims }) => claims && playerFor(model, id) !== undefined)?.number;
  return number ? { key: "claim", text: `${words.CLAIM_WAITING()} ${words.YOUR_NUMBER({ number })}` } : null;
}

/** Between games, someone who lost their storage has sat down beside their own old seat, as "Ola 2". */
function ownOldSeat({ id, name }: Model, state: TableState): Banner | null {
  const { seats, code } = state;
  const old = seats.find((seat) => seat.away && isSameName(seat.name, name));
  const canBeAllowed = seats.some((seat) => !seat.bot && !seat.away && seat.id !== id);
  if (!old || !canBeAllowed || isPlaying(state) || state.tournament) return null;
  const intent = going({ kind: "watch", code, claim: old.id });
  const thatsMe = {
    label: words.THATS_ME(),
    look: lookAt(looksOf(seats), seats.indexOf(old)),
    isMain: true,
    intent,
  };
  return { key: "claim", text: words.IS_THAT_YOU(old), actions: [thatsMe] };
}

export function claimToAnswer(model: Model, { seats, watchers }: TableState): Banner | null {
  const watcher = watchers.find(({ claims }) => claims);
  const seat = seats.find(({ id }) => id === watcher?.claims);
  if (!isHost(model) || !watcher || !seat) return null;
  const allow = sending({ t: "reseat", id: seat.id, to: watcher.id }, true);
  return {
    key: "claim",
    text: `${words.CLAIM_ASKED({ name: watcher.name, seat: seat.name })} ${words.THEIR_NUMBER({ number: watcher.number ?? "" })}`,
    actions: [
      { label: words.ALLOW(), icon: "check", isMain: true, intent: allow },
      { label: words.REFUSE(), icon: "close", intent: sending({ t: "kick", id: watcher.id }, true) },
    ],
  };
}
