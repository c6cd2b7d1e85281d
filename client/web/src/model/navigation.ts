// Which screen the model amounts to, and where Back leads from it.

import { isPlaying } from "../rules/game";
import { closeDialog } from "./changes";
import { leave } from "./goals";
import type { Model } from "./model";
import { showPage } from "./outcome";
import { backInPast } from "./past-games";
import { isSeated } from "./people";

export type Screen =
  | "entry"
  | "home"
  | "past"
  | "tutorial"
  | "voyage"
  | "lesson"
  | "invitation"
  | "waiting"
  | "billboard"
  | "room"
  | "game"
  | "result"
  | "review";

/** A player's own game comes first, until its result is told. */
function showsQuestion(model: Model): boolean {
  const { question, table } = model;
  const isGameOn = table && (isPlaying(table.state) || (table.outcome && table.outcome.stage !== "told"));
  return !!question && !question.isPutAway && !(isGameOn && isSeated(model));
}

export function screenOf(model: Model): Screen {
  const { table, goal } = model;
  if (showsQuestion(model)) return "lesson";
  if (model.past) return "past";
  if (table && goal?.kind !== "bots") {
    const isBetweenRounds = table.state.tournament && model.tournament && !model.isBigScreen;
    if (table.page === "table") return isPlaying(table.state) ? "game" : isBetweenRounds ? "entry" : "room";
    if (table.page === "result") return table.outcome?.stage === "lastMove" ? "game" : "result";
    return "review";
  }
  if (model.tutorial) return "tutorial";
  if (model.name === null) return goal ? "invitation" : "home";
  if (goal || model.seatAt) return "waiting";
  if (model.voyage) return "voyage";
  if (model.isBigScreen) return "billboard";
  return model.tournament && !model.tournament.isPutAway ? "entry" : "home";
}

export const canGoBack = (model: Model) =>
  model.dialogs.length > 0 ||
  !!model.past ||
  !!model.table ||
  !!model.tutorial ||
  !!model.voyage ||
  showsQuestion(model);

/** Back never gives up a seat without asking. */
export function goBack(model: Model): Model {
  if (model.dialogs.length) return closeDialog(model);
  if (model.question && showsQuestion(model))
    return { ...model, question: { ...model.question, isPutAway: true } };
  if (model.past) return backInPast(model, model.past);
  if (!model.table)
    return {
      ...model,
      tutorial: null,
      voyage: typeof model.voyage?.island === "number" ? { island: null } : null,
    };
  if (model.table.page === "figures") return showPage(model, "review");
  if (model.table.page === "review") return showPage(model, "result");
  return isSeated(model) ? { ...model, dialogs: [{ kind: "leave" }] } : leave(model);
}
