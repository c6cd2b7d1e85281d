// How a visit starts from what the browser has saved, and what it saves in turn.

import { DEFAULT_DESK_SETTINGS, needsTrial } from "./admission";
import type { Greeting } from "./inputs";
import type { Goal, Model, SavedSeat } from "./model";
import type { Device, Settings } from "./settings";

const MOST_SAVED_SEATS = 4;

export interface Saved {
  settings: Settings;
  password: string | null;
  /** One for each server that has answered at this address, the latest first. */
  seats: readonly SavedSeat[];
}

export interface Arrival {
  goal: Goal | null;
  /** The name to watch under, if this is a big screen. */
  screenName: string | null;
}

export function begin({ settings, password, seats }: Saved, arrival: Arrival, device: Device): Model {
  const model: Model = {
    settings,
    device,
    isBigScreen: arrival.screenName !== null,
    role: {},
    name: arrival.screenName ?? settings.name,
    acceptedName: null,
    isNameGiven: false,
    isNameNew: false,
    trial: null,
    password,
    player: 0,
    lastKey: 0,
    link: { status: "connecting", cause: null },
    id: null,
    token: null,
    guests: [],
    server: { id: null, hasChat: true, hasRecord: true, addresses: [] },
    deskSettings: DEFAULT_DESK_SETTINGS,
    tournament: null,
    seatAt: null,
    otherSeats: [],
    goal: arrival.goal,
    lobby: [],
    table: null,
    tutorial: null,
    voyage: null,
    question: null,
    past: null,
    leaders: [],
    dialogs: [],
    notice: null,
    now: 0,
    effects: [],
  };
  const [latest, ...otherSeats] = seats;
  return latest && !model.isBigScreen ? resume({ ...model, otherSeats }, latest) : model;
}

/** Dials anew as the player, and the guests, who had this seat. */
export function resume(model: Model, seat: SavedSeat): Model {
  const guests = seat.guests.map((guest, index) => ({
    ...guest,
    player: model.lastKey + 1 + index,
    id: null,
    wantsSeat: false,
  }));
  return redial({
    ...model,
    name: model.name ?? (seat.table ? seat.name : null),
    token: seat.token,
    server: { ...model.server, id: seat.server },
    seatAt: seat.table,
    guests,
    lastKey: model.lastKey + guests.length,
  });
}

export function redial(model: Model): Model {
  const player = model.lastKey + 1;
  return { ...model, player, lastKey: player, trial: null, link: { status: "connecting", cause: null } };
}

export function savedSeats({ server, name, token, seatAt, guests, otherSeats }: Model): SavedSeat[] {
  if (!name || !token) return [...otherSeats];
  const known = guests.flatMap(({ name, token }) => (token ? [{ name, token }] : []));
  const seat = { server: server.id, name, token, table: seatAt, guests: known };
  return [seat, ...otherSeats].slice(0, MOST_SAVED_SEATS);
}

/** What each connection that should be open says in its `hello`, by the connection's key. */
export function greetings(model: Model): Map<number, Greeting> {
  const { name, token, password, role, player, trial, link, guests } = model;
  if (trial !== null && needsTrial(model))
    return new Map([[trial, { name: name ?? "", token, password, ...role }]]);
  if (name === null || link.status === "refused") return new Map();
  const everyone = [{ player, name, token }, ...guests];
  return new Map(everyone.map(({ player, name, token }) => [player, { name, token, password, ...role }]));
}
