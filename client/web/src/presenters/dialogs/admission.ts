// Picking a name from the class list, and waiting at a door that the desk has shut.

import { FORGOTTEN } from "../../generated/protocol";
import * as words from "../../generated/words";
import { alphabetical } from "../../language";
import type { Model } from "../../model/model";
import { type Action, askName, compact, opening } from "../actions";
import { presentPirates } from "../pirates";
import { errorText } from "../terms";
import type { DialogView } from "./view";

function nameButtons(names: readonly string[], intent: (name: string) => Action["intent"]): Action[] {
  return [...names]
    .sort(alphabetical)
    .map((name) => ({ label: name, name: `${words.NAME()}: ${name}`, intent: intent(name) }));
}

/** A name that has been taken since it was `shown` keeps its place, so that none moves under a finger. */
export function pickNameDialog(model: Model, names: readonly string[], shown = names): DialogView {
  const searchable = nameButtons(shown, (name) => (names.includes(name) ? { type: "rename", name } : null));
  const text = names.length ? words.PICK_NAME() : words.NO_NAMES_LEFT();
  return {
    title: words.ASK_NAME(),
    picture: "parrot",
    text,
    searchable,
    pirates: names.length ? presentPirates(model) : undefined,
  };
}

/** The page keeps asking, and goes in by itself. Whoever has a place already can ask the desk for it. */
export function turnedAwayDialog(model: Model): DialogView {
  const { cause, names = [], namesShown, taken = [] } = model.link;
  if (model.dialogs.at(-1)?.kind === "askDesk") return askDeskDialog(model, taken);
  const label = cause === "locked" ? words.I_WAS_PLAYING() : taken.length > 0 && words.MY_NAME_IS_TAKEN();
  const actions = compact<Action>([label && { label, icon: "help", intent: opening({ kind: "askDesk" }) }]);
  const picking = { ...pickNameDialog(model, names, namesShown), actions, isForced: true };
  if (cause !== "bad_name") return { ...picking, title: words.AHOY(), text: errorText(cause ?? "") };
  const name = model.name === FORGOTTEN ? null : model.name;
  return { ...picking, text: compact([name && words.NAME_NOT_FREE({ name }), picking.text]).join(" ") };
}

function askDeskDialog({ name }: Model, taken: readonly string[]): DialogView {
  if (!taken.length) {
    return {
      title: words.I_WAS_PLAYING(),
      question: askName(words.YOUR_NAME(), { type: "askDesk" }, name ?? ""),
    };
  }
  const searchable = nameButtons(taken, (each) => ({ type: "askDesk", name: each }));
  return { title: words.MY_NAME_IS_TAKEN(), text: words.PICK_NAME(), searchable };
}

export function requestDialog({ number, refusal }: NonNullable<Model["request"]>): DialogView {
  const label = refusal ? words.BACK() : words.CANCEL();
  const why = refusal && (refusal === "locked" ? words.NOBODY_HAS_NAME() : errorText(refusal));
  return {
    title: words.ASK_THE_TEACHER(),
    picture: "parrot",
    text: why ?? compact([words.WAITING_FOR_DESK(), !!number && words.YOUR_NUMBER({ number })]).join(" "),
    number,
    actions: [{ label, icon: "back", intent: { type: "askDesk", name: null } }],
    isForced: true,
  };
}
