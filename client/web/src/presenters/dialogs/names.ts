// The names and pirates of those who play on this device.

import { FORGOTTEN, type TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Guest, Model } from "../../model/model";
import { isInGame, isUnnamed } from "../../model/people";
import { askName, opening, renameAction } from "../actions";
import { pirateChoices, presentPirates } from "../pirates";
import type { DialogView } from "./view";

export function nameDialog(model: Model): DialogView {
  const question = askName(words.YOUR_NAME(), { type: "rename" }, isUnnamed(model) ? "" : (model.name ?? ""));
  return { title: words.ASK_NAME(), question, pirates: presentPirates(model) };
}

export function newGuestDialog({ seats }: TableState, look: number | undefined): DialogView {
  return {
    title: words.ADD_GUEST(),
    text: words.WHO_ELSE_PLAYS(),
    question: askName(words.NAME(), { type: "addGuest", look }),
    pirates: {
      choices: pirateChoices(look, (chosen) => opening({ kind: "guest", look: chosen })),
      note: seats.some((seat) => seat.look === look) ? words.PIRATE_TAKEN() : "",
    },
  };
}

export function guestDialog(model: Model, guest: Guest): DialogView {
  const { name, player } = guest;
  return {
    title: words.PAGE_OF({ name }),
    actions: [{ label: words.LEAVE(), icon: "door", intent: { type: "leave", player } }],
    question: askName(words.NAME(), { type: "rename", player }, name),
    pirates: presentPirates(model, guest),
  };
}

/** Asks for a name in place of one that the desk has forgotten. A name cannot change in mid-game. */
export function forgottenDialog(model: Model): DialogView | null {
  const guest = model.guests.find(({ name, place }) => name === FORGOTTEN && place === "table");
  if (isInGame(model) || !(guest || model.name === FORGOTTEN)) return null;
  const asking = { title: words.AHOY(), text: words.NAME_FORGOTTEN(), isForced: true };
  if (guest || model.deskSettings.nameMode === "free") {
    const label = guest ? words.NAME() : words.YOUR_NAME();
    return {
      ...asking,
      look: guest?.look ?? undefined,
      question: askName(label, { type: "rename", player: guest?.player }),
    };
  }
  return { ...asking, actions: [renameAction()] };
}
