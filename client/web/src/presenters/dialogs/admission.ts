// Picking a name from the class list, and waiting at a door that the desk has shut.

import * as words from "../../generated/words";
import { alphabetical } from "../../language";
import type { Model } from "../../model/model";
import { type Action, compact } from "../actions";
import { errorText } from "../terms";
import type { DialogView } from "./view";

/** A name that has been taken since it was `shown` keeps its place, so that none moves under a finger. */
export function pickNameDialog(names: readonly string[], shown = names): DialogView {
  const searchable = [...shown].sort(alphabetical).map(
    (name): Action => ({
      label: name,
      name: `${words.NAME()}: ${name}`,
      intent: names.includes(name) ? { type: "rename", name } : null,
    }),
  );
  const text = names.length ? words.PICK_NAME() : words.NO_NAMES_LEFT();
  return { title: words.ASK_NAME(), picture: "parrot", text, searchable };
}

/** It needs no button: the page keeps asking, and goes in by itself. */
export function turnedAwayDialog({ name, link: { cause, names = [], namesShown } }: Model): DialogView {
  const picking = { ...pickNameDialog(names, namesShown), isForced: true };
  if (cause !== "bad_name") return { ...picking, title: words.AHOY(), text: errorText(cause ?? "") };
  return { ...picking, text: compact([name && words.NAME_NOT_FREE({ name }), picking.text]).join(" ") };
}
