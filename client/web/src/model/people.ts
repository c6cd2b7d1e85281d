// Questions about who is at the table, and which of them play on this device.

import { isPlaying } from "../rules/game";
import type { Guest, Model } from "./model";

export const isOnline = (model: Model) => model.link.status === "online";

/** Whether the player's name only stands in for one, as Captain does. */
export const isUnnamed = (model: Model) => !model.settings.name && !model.isNameGiven && !model.isBigScreen;

export function withGuest(model: Model, player: number, changes: Partial<Guest>): Model {
  const guests = model.guests.map((guest) => (guest.player === player ? { ...guest, ...changes } : guest));
  return { ...model, guests };
}

/** The key of the connection over which this device plays for `id`, if it does. */
export function playerFor(model: Model, id: string | undefined): number | undefined {
  return id === model.id ? model.player : model.guests.find((guest) => guest.id === id)?.player;
}

export function mySeats(model: Model): number[] {
  const seats = model.table?.state.seats ?? [];
  return seats.flatMap((seat, number) => (playerFor(model, seat.id) === undefined ? [] : [number]));
}

export const isSeated = (model: Model) => mySeats(model).length > 0;
export const isInGame = (model: Model) => !!model.table && isPlaying(model.table.state) && isSeated(model);
/** A tournament's tables are the desk's. */
export const isHost = (model: Model) =>
  !model.table?.state.tournament && playerFor(model, model.table?.state.host) !== undefined;

export function isMyTurn(model: Model): boolean {
  return !!model.table && isPlaying(model.table.state) && mySeats(model).includes(model.table.state.turn);
}

/** Whether any person at the table plays from another device. */
export function hasCompany(model: Model): boolean {
  return !!model.table?.state.seats.some((seat) => !seat.bot && playerFor(model, seat.id) === undefined);
}
