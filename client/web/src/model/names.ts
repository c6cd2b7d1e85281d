// The names and pirates of those who play on this device, and what is done when the desk changes a name.

import { FORGOTTEN } from "../generated/protocol";
import { isSameName } from "../rules/text";
import { openTrial } from "./admission";
import { ifOnline, notify, send } from "./changes";
import type { Model, SavedSeat } from "./model";
import { isOnline, withGuest } from "./people";
import { redial } from "./visit";

export function rename(model: Model, name: string, guest?: number): Model {
  if (guest !== undefined) {
    return ifOnline(model, () => send({ ...model, dialogs: [] }, { t: "set_name", name }, guest));
  }
  const named = withOwnName(model, name);
  if (isOnline(model)) return send({ ...named, acceptedName: model.name }, { t: "set_name", name });
  // A `hello` on its way has the old name, and a seat keeps its name whatever a `hello` says.
  return model.table ? notify(model, { kind: "notSent" }) : redial(named);
}

function withOwnName(model: Model, name: string | null): Model {
  return { ...model, name, isNameNew: true, settings: { ...model.settings, name }, dialogs: [] };
}

export function chooseLook(model: Model, look: number, guest?: number): Model {
  const chosen =
    guest === undefined
      ? { ...model, settings: { ...model.settings, look } }
      : withGuest(model, guest, { look });
  return isOnline(model) && !model.request ? send(chosen, { t: "set_look", look }, guest) : chosen;
}

export function askDesk(model: Model, name: string | null): Model {
  const asking = { ...withOwnName(model, name), token: null, request: name === null ? null : {} };
  return openTrial(redial(asking));
}

/** Takes a name that the player did not choose. */
export function takeName(model: Model, name: string): Model {
  if (model.isBigScreen) return model;
  const given = { name, acceptedName: name, isNameGiven: true };
  if (name === FORGOTTEN) {
    const erased = erase(erase(model, model.name), model.settings.name);
    return { ...erased, ...given, notice: null };
  }
  return name === model.name
    ? { ...model, ...given }
    : notify({ ...model, ...given }, { kind: "named", name });
}

/** Takes a name out of what is saved for other days and other servers. */
export function erase(model: Model, name: string | null): Model {
  const without = <Person extends { name: string }>(person: Person) =>
    isSameName(person.name, name) ? { ...person, name: FORGOTTEN } : person;
  const otherSeats = model.otherSeats.map(
    (seat): SavedSeat => ({ ...without(seat), guests: seat.guests.map(without) }),
  );
  const isOwn = isSameName(model.settings.name ?? "", name);
  return { ...model, otherSeats, settings: isOwn ? { ...model.settings, name: null } : model.settings };
}
