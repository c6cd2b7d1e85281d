// The record of games, as the player looks through it. Each page is asked for when it opens.

import { hexToBytes } from "@noble/hashes/utils.js";
import type { Command, GameRecord, Message, PastGame } from "../generated/protocol";
import { judgeRecorded } from "../rules/checking";
import { commitment, hex, review } from "../rules/dice";
import { isPlaying } from "../rules/game";
import { wait, withEffect } from "./changes";
import type { PastIntent } from "./inputs";
import type { Answers, Model, Past, PastPage, Period } from "./model";
import { isOnline, isSeated } from "./people";

const PENDING_MS = 1000;
const LEADERS_MS = 5000;
/** The `ref` of a big screen's question. Those of the pages count on from it. */
const LEADERS_REF = 1_000_000;

export function followPast(model: Model, intent: PastIntent): Model {
  const { past } = model;
  if (intent.type === "past") {
    const { page } = intent;
    const behind =
      past && (page.kind === "player" || page.kind === "game") ? [...past.behind, past.page] : [];
    return open({ ...model, name: model.name ?? intent.orName, dialogs: [] }, { page, behind });
  }
  if (intent.type === "pastFilter") return open(model, intent.filter);
  if (!past) return model;
  const before = past.answers.games?.games.at(-1)?.commit;
  const older = { ...past, ref: past.ref + 1 };
  return ask({ ...model, past: older }, { t: "games", name: nameOn(past.page), before, ref: older.ref });
}

const nameOn = (page: PastPage) => (page.kind === "player" ? page.name : null);

function open(model: Model, changes: Partial<Past>): Model {
  const was = model.past ?? {
    period: "all",
    rules: null,
    page: { kind: "standings" },
    behind: [],
    ref: LEADERS_REF,
  };
  return askForPage({ ...model, past: { ...was, ...changes, answers: {}, ref: was.ref + 1 } });
}

export function backInPast(model: Model, { page, behind }: Past): Model {
  if (page.kind === "game" && page.replayAt !== undefined) return replayPast(model, undefined);
  const last = behind.at(-1);
  return last ? open(model, { page: last, behind: behind.slice(0, -1) }) : { ...model, past: null };
}

export function replayPast(model: Model, replayAt: number | undefined): Model {
  const { past } = model;
  return past?.page.kind === "game"
    ? { ...model, past: { ...past, page: { ...past.page, replayAt } } }
    : model;
}

function ask(model: Model, command: Command, period: Period = "all"): Model {
  return isOnline(model) && model.server.hasRecord
    ? withEffect(model, { type: "ask", command, period })
    : model;
}

/** Asks for whatever the open page still lacks. */
export function askForPage(model: Model): Model {
  if (!model.past) return model;
  const { page, period, rules, answers, ref } = model.past;
  if (page.kind === "standings") return ask(model, { t: "standings", rules, ref }, period);
  if (page.kind === "dice") return ask(model, { t: "dice", ref }, period);
  if (page.kind === "game") return ask(model, { t: "review", commit: hexToBytes(page.commit), ref });
  const listing = answers.games ? model : ask(model, { t: "games", name: nameOn(page), ref });
  return page.kind === "player" ? ask(listing, { t: "profile", name: page.name, ref }) : listing;
}

/** A big screen shows today's standings whenever it shows no game. */
export function askForLeaders(model: Model): Model {
  if (!model.role.screen) return model;
  const isIdle = !model.tournament && !(model.table && isPlaying(model.table.state));
  return wait(
    isIdle ? ask(model, { t: "standings", ref: LEADERS_REF }, "today") : model,
    LEADERS_MS,
    "askLeaders",
  );
}

/** Null if the message is no answer to what was asked here. */
export function takeAnswer(model: Model, message: Message): Model | null {
  const { past } = model;
  const ref = "ref" in message ? message.ref : null;
  if (ref === LEADERS_REF) return message.t === "standings" ? { ...model, leaders: message.rows } : model;
  if (!past) return ref && ref > LEADERS_REF ? model : null;
  const take = (answers: Answers, isPending = false) => {
    const answered = { ...model, past: { ...past, answers: { ...past.answers, ...answers } } };
    return isPending ? wait(answered, PENDING_MS, "askAgain") : answered;
  };
  if (
    message.t === "record" &&
    past.page.kind === "game" &&
    hex(commitment(message.seed)) === past.page.commit
  ) {
    return take({ game: checked(message, past.page.listed) }, !message.chances);
  }
  if (ref !== past.ref) return ref && ref > LEADERS_REF ? model : null;
  switch (message.t) {
    case "standings":
    case "profile":
    case "dice":
      return take({ [message.t]: message }, message.pending);
    case "games":
      return take({ games: { ...message, games: [...(past.answers.games?.games ?? []), ...message.games] } });
    case "error":
      return take({ refusal: message.code });
    default:
      return null;
  }
}

function checked(record: GameRecord, listed: PastGame | undefined): Answers["game"] {
  const replayed = review(record);
  return { review: replayed, verdict: judgeRecorded(record, replayed?.moves.at(-1)?.after, listed) };
}

/** Nobody is kept waiting by a player who is reading the record. */
export function closePastDuringGame(model: Model): Model {
  return model.past && model.table && isPlaying(model.table.state) && isSeated(model)
    ? { ...model, past: null }
    : model;
}
