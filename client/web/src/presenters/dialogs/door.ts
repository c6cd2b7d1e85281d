// Picking a name from the class list, and waiting at a door that the desk has shut.

import * as words from "../../generated/words";
import type { Link } from "../../model/model";
import type { Action } from "../actions";
import { errorText } from "../terms";
import type { DialogView } from "./view";

export function pickNameDialog(names: readonly string[]): DialogView {
  const searchable = names.map(
    (name): Action => ({ label: name, name: `${words.NAME()}: ${name}`, intent: { type: "rename", name } }),
  );
  return {
    title: words.ASK_NAME(),
    text: names.length ? words.PICK_NAME() : words.NO_NAMES_LEFT(),
    searchable,
  };
}

/** It needs no button: the page keeps asking, and goes in by itself. */
export function turnedAwayDialog({ cause, names = [] }: Link): DialogView {
  const picking = { ...pickNameDialog(names), isForced: true };
  return cause === "bad_name" ? picking : { ...picking, title: words.AHOY(), text: errorText(cause ?? "") };
}
