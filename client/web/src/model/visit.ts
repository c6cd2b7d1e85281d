// How a visit starts from what the browser has saved, and what it saves in turn.

import type { StepCode } from "../generated/step-codes";
import { hex } from "../rules/dice";
import { DEFAULT_DESK_SETTINGS, needsTrial } from "./admission";
import type { Greeting } from "./inputs";
import type { Goal, Guest, Model, SavedSeat } from "./model";
import { isUnnamed } from "./people";
import type { Device, Settings } from "./settings";

const MOST_SAVED_SEATS = 4;

export interface Saved {
  settings: Settings;
  password: string | null;
  /** One for each server that has answered at this address, the latest first. */
  seats: readonly SavedSeat[];
  progress: Progress;
}

/** What a reload of this tab must not lose. */
export interface Progress {
  step: StepCode | null;
  checked: Model["checked"];
}

export interface Arrival {
  goal: Goal | null;
  /** The name to watch under, if this is a big screen. */
  screenName: string | null;
}

export function begin(
  { settings, password, seats, progress }: Saved,
  arrival: Arrival,
  device: Device,
): Model {
  const step = arrival.goal || arrival.screenName ? null : progress.step;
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
    request: null,
    password,
    passwordTries: 0,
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
    voyage: null,
    question: null,
    tutorial: step && { step, next: null, lastMove: null, isResting: false },
    checked: progress.checked,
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
  const guests = seat.guests.map(
    (guest, index): Guest => ({
      ...guest,
      player: model.lastKey + 1 + index,
      id: null,
      place: "unknown",
    }),
  );
  return redial({
    ...model,
    name: seat.isNameGiven ? seat.name : (model.name ?? (seat.table ? seat.name : null)),
    isNameGiven: seat.isNameGiven,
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

export function savedProgress({ tutorial, table, checked }: Model): Progress {
  const outcome = table?.outcome;
  return {
    step: tutorial?.step ?? null,
    checked: outcome ? { commit: hex(outcome.commit), verdict: outcome.verdict } : checked,
  };
}

export function savedSeats({
  server,
  name,
  isNameGiven,
  token,
  seatAt,
  guests,
  otherSeats,
}: Model): SavedSeat[] {
  if (!name || !token) return [...otherSeats];
  const known = guests.flatMap(({ name, token, look, place }) =>
    token && place !== "leaving" ? [{ name, token, look }] : [],
  );
  const seat = { server: server.id, name, isNameGiven, token, table: seatAt, guests: known };
  return [seat, ...otherSeats].slice(0, MOST_SAVED_SEATS);
}

/** What each connection that should be open says in its `hello`, by the connection's key. */
export function greetings(model: Model): Map<number, Greeting> {
  const { name, token, password, role, player, trial, link, guests } = model;
  const { look } = model.settings;
  const own = {
    name: name ?? "",
    token,
    password,
    look,
    unnamed: isUnnamed(model),
    claim: !!model.request,
    ...role,
  };
  if (trial !== null && needsTrial(model)) return new Map([[trial, own]]);
  if (name === null || link.status === "refused") return new Map();
  const others = guests.map(
    ({ player, name, token, look }) => [player, { name, token, password, look }] as const,
  );
  return new Map<number, Greeting>([[player, own], ...others]);
}
