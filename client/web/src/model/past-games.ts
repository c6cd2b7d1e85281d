// The record of games, as the player looks through it. Each page is asked for when it opens.

import { hexToBytes } from "@noble/hashes/utils.js";
import type { Command, GameRecord, Message, PastGame } from "../generated/protocol";
import { judgeRecorded } from "../rules/checking";
import { commitment, hex, review } from "../rules/dice";
import { isPlaying } from "../rules/game";
import { wait, withEffect } from "./changes";
import type { Answers, Dates, Model, Past, PastPage } from "./model";
import { isOnline } from "./people";

const PENDING_MS = 1000;
const LEADERS_MS = 5000;
/** The `ref` of a big screen's question. Those of the pages count on from it. */
const LEADERS_REF = 1_000_000;

export function goToPage(model: Model, page: PastPage, orName: string): Model {
  const { past } = model;
  const behind =
    past && (page.kind === "player" || page.kind === "game")
      ? [...past.behind, { page: past.page, answers: past.answers }]
      : [];
  return open({ ...model, name: model.name ?? orName, dialogs: [] }, { page, behind });
}

export const nameOn = (page: PastPage) => (page.kind === "player" ? page.name : null);

export function open(model: Model, changes: Partial<Past>): Model {
  const was = model.past ?? {
    period: "all",
    rules: null,
    programs: false,
    page: { kind: "standings" },
    behind: [],
    ref: LEADERS_REF,
  };
  return askForPage({
    ...model,
    past: { ...was, answers: {}, cameFrom: undefined, ...changes, ref: was.ref + 1 },
  });
}

/** Asks again for all that is shown from the record. A player's page may be under a `forgotten` name. */
export function refreshPast(model: Model, forgotten = false): Model {
  const { past } = model;
  const refreshed = askForLeaders({ ...model, leaders: [] });
  if (!past) return refreshed;
  const kept = (page: PastPage): PastPage =>
    forgotten && page.kind === "player" ? { kind: "standings" } : page;
  const behind = past.behind.map(({ page }) => ({ page: kept(page), answers: {} }));
  return open(refreshed, { page: kept(past.page), behind });
}

export function backInPast(model: Model, { page, behind }: Past): Model {
  if (page.kind === "game" && page.replayAt !== undefined) return replayPast(model, { replayAt: undefined });
  if (page.kind === "game" && page.isReplay) return replayPast(model, { isReplay: false });
  const last = behind.at(-1);
  const cameFrom = page.kind === "game" ? page.commit : undefined;
  return last ? open(model, { ...last, behind: behind.slice(0, -1), cameFrom }) : { ...model, past: null };
}

export function replayPast(model: Model, changes: { isReplay?: boolean; replayAt?: number }): Model {
  const { past } = model;
  return past?.page.kind === "game"
    ? { ...model, past: { ...past, page: { ...past.page, ...changes } } }
    : model;
}

export function ask(model: Model, command: Command, dates: Dates = { period: "all" }): Model {
  return isOnline(model) && model.server.hasRecord
    ? withEffect(model, { type: "ask", command, dates })
    : model;
}

/** The dice can only be counted up to today. */
export const datesOn = ({ page, period, first, last }: Past): Dates =>
  page.kind === "dice" && period === "other" ? { period: "all" } : { period, first, last };

/** Asks for whatever the open page still lacks. */
export function askForPage(model: Model): Model {
  if (!model.past) return model;
  const { page, rules, programs, answers, ref } = model.past;
  const dates = datesOn(model.past);
  if (page.kind === "standings") return ask(model, { t: "standings", rules, programs, ref }, dates);
  if (page.kind === "dice") return ask(model, { t: "dice", ref }, dates);
  if (page.kind === "tournaments") return answers.tournaments ? model : ask(model, { t: "tournaments", ref });
  if (page.kind === "game")
    return ask(model, { t: "review", commit: hexToBytes(page.commit), dated: true, ref });
  const listing = answers.games ? model : ask(model, { t: "games", name: nameOn(page), ref });
  return page.kind === "player" ? ask(listing, { t: "profile", name: page.name, ref }) : listing;
}

/** A big screen shows today's standings whenever it shows no game. */
export function askForLeaders(model: Model): Model {
  if (!model.role.screen) return model;
  const isIdle = !model.tournament && !(model.table && isPlaying(model.table.state));
  return wait(
    isIdle ? ask(model, { t: "standings", programs: false, ref: LEADERS_REF }, { period: "today" }) : model,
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
    case "tournaments": {
      const tournaments = [...(past.answers.tournaments?.tournaments ?? []), ...message.tournaments];
      return take({ tournaments: { ...message, tournaments } });
    }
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
