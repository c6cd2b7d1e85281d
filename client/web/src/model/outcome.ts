// A finished game: the turning of its coins, the dice check, and the record for its review.

import type { GameRecord, Result, TableEvent } from "../generated/protocol";
import { judge, noEvidence, ownRecord, see } from "../rules/checking";
import { fakes, hex, review } from "../rules/dice";
import { backs, isPlaying } from "../rules/game";
import { send, wait, withTable } from "./changes";
import { append } from "./log";
import type { Model, Outcome, Table } from "./model";
import { rest } from "./moves";
import { mySeats } from "./people";
import { preferences } from "./settings";

/** How long the last move stays on the board, how long all the turning takes, and the most for one coin. */
const LAST_MOVE_MS = 1300;
const TURNING_MS = 3600;
const COIN_MS = 320;
const BEFORE_TURNING_MS = 800;

export function withOutcome(model: Model, changes: Partial<Outcome>): Model {
  const outcome = model.table?.outcome;
  return outcome ? withTable(model, { outcome: { ...outcome, ...changes } }) : model;
}

/** Takes note of the table's new state and the events that led to it, and sees if the game has ended. */
export function followGame(model: Model, events: readonly TableEvent[], isNewGame: boolean): Model {
  const { table } = model;
  if (!table) return model;
  const { state } = table;
  const kept = isNewGame ? (isPlaying(state) ? noEvidence(state) : null) : table.evidence;
  const evidence = kept && see(kept, state, events);
  const result = isPlaying(state) ? null : state.result;
  const isKnown = !evidence && hex(result?.seed ?? null) === hex(table.outcome?.result.seed ?? null);
  if (!result) return withTable(model, { evidence });
  if (isKnown) return withNames(withTable(model, { evidence }), result);

  const record = evidence && ownRecord(evidence, result);
  const checkedBefore = model.checked?.commit === hex(state.commit) ? model.checked.verdict : "unchecked";
  const outcome: Outcome = {
    result,
    commit: state.commit,
    evidence,
    verdict: evidence ? judge(evidence, result, null) : checkedBefore,
    review: record && review(record),
    backs: backs(result.gold, fakes(result.seed)),
    stage: evidence ? "lastMove" : "told",
    turned: 0,
    replayAt: 0,
  };
  if (!evidence) {
    const played = mySeats(model).some((seat) => result.names.includes(state.seats[seat]?.name ?? ""));
    return withTable(model, { evidence: null, outcome, page: played ? "result" : "table" });
  }
  const ended = withTable(model, { evidence: null, outcome, page: "result" });
  const checking = outcome.verdict === "unchecked" ? send(ended, recordRequest(outcome, false)) : ended;
  return preferences(model).motion ? wait(checking, LAST_MOVE_MS, "turnCoins") : finishTurning(checking);
}

/** The desk may have changed a name in a result that is still shown. */
function withNames(model: Model, result: Result): Model {
  const kept = model.table?.outcome?.review ?? null;
  return withOutcome(model, {
    result,
    review: kept && { ...kept, record: { ...kept.record, names: result.names } },
  });
}

export function turnCoins(model: Model): Model {
  const outcome = model.table?.outcome;
  if (!outcome || outcome.stage === "told") return model;
  if (outcome.stage === "lastMove") {
    return wait(rest(withOutcome(model, { stage: "turning" })), BEFORE_TURNING_MS, "turnCoins");
  }
  const most = Math.max(...outcome.result.gold);
  if (outcome.turned > most) return finishTurning(model);
  return wait(
    withOutcome(model, { turned: outcome.turned + 1 }),
    Math.min(TURNING_MS / most, COIN_MS),
    "turnCoins",
  );
}

/** It rests, so that a second tap does not land on the button for a rematch. */
export function finishTurning(model: Model): Model {
  const { table } = model;
  if (!table?.outcome || table.outcome.stage === "told") return model;
  const log = append(table.log, [{ kind: "end", result: table.outcome.result }]);
  const settings = model.isBigScreen ? model.settings : { ...model.settings, knowsGame: true };
  return rest(withOutcome(withTable({ ...model, settings }, { log }), { stage: "told" }));
}

export function showPage(model: Model, page: Table["page"]): Model {
  return askForRecord(withTable(finishTurning(model), { page }));
}

/** Asks for the chances if the review is open and still lacks them. */
export function askForRecord(model: Model): Model {
  const { table } = model;
  const isReviewing = table?.page === "review" || table?.page === "figures";
  if (!isReviewing || !table.outcome || table.outcome.review?.record.chances) return model;
  return send(model, recordRequest(table.outcome, true));
}

const recordRequest = ({ commit }: Outcome, solve: boolean) => ({ t: "review", commit, solve }) as const;

export function takeRecord(model: Model, record: GameRecord): Model {
  const outcome = model.table?.outcome;
  if (!outcome || hex(record.seed) !== hex(outcome.result.seed)) return model;
  const { evidence, result, verdict } = outcome;
  return withOutcome(model, {
    verdict: evidence && verdict === "unchecked" ? judge(evidence, result, record) : verdict,
    review: review(record) ?? outcome.review,
  });
}
