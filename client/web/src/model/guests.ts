// The other people at this device. Their connections only carry their moves: the table is the player's.

import { FORGOTTEN, type Message } from "../generated/protocol";
import { closeDialog, notify, send, takeError } from "./changes";
import type { LinkNews } from "./inputs";
import type { Guest, Model } from "./model";
import { erase } from "./names";
import { isOnline, withGuest } from "./people";
import { redial } from "./visit";

export function addGuest(
  model: Model,
  { name, look, claims }: { name: string; look?: number; claims?: string },
): Model {
  const player = model.lastKey + 1;
  const guest: Guest = { player, name, look: look ?? null, id: null, token: null, place: "unknown", claims };
  return closeDialog({ ...model, lastKey: player, guests: [...model.guests, guest] });
}

const without = (model: Model, player: number): Model => ({
  ...model,
  guests: model.guests.filter((guest) => guest.player !== player),
});

function dismiss(model: Model, { player, place }: Guest): Model {
  if (place === "lobby") return without(model, player);
  return send(withGuest(model, player, { place: "leaving" }), { t: "leave" }, player);
}

export const dismissGuests = (model: Model) => model.guests.reduce(dismiss, model);

/** One person leaves the table. If that is the player, the first guest becomes the device's player. */
export function leaveAlone(model: Model, player: number): Model {
  const { guests, name, id, token, settings } = model;
  const guest = guests.find((each) => each.player === player);
  if (guest) return dismiss({ ...model, dialogs: [] }, guest);
  const heir = guests.find(({ place }) => place === "table");
  if (!heir || !name) return model;
  const leaver: Guest = { player, name, id, token, look: settings.look, place: "table" };
  const swapped = redial({
    ...model,
    name: heir.name,
    id: heir.id,
    token: heir.token,
    settings: { ...settings, name: heir.name, look: heir.look },
    guests: guests.map((each) => (each === heir ? leaver : each)),
    dialogs: [],
  });
  return dismiss(swapped, leaver);
}

/** Guests in the lobby follow the player, once the player is known to have a seat. */
export function seatGuests(model: Model): Model {
  const code = model.seatAt;
  if (!code || !model.table || model.goal || !isOnline(model)) return model;
  return model.guests.reduce((before, { player, place, claims }) => {
    if (place !== "lobby") return before;
    const going = withGuest(before, player, { place: "joining" });
    if (!claims) return send(going, { t: "join", code }, player);
    return send(send(going, { t: "watch", code }, player), { t: "claim", id: claims }, player);
  }, model);
}

export function hearGuestLink(model: Model, guest: Guest, news: LinkNews): Model {
  if (news.kind === "message") return takeMessage(model, guest, news.message);
  const { player, place, token } = guest;
  if (news.kind === "offline")
    return place === "leaving" ? model : withGuest(model, player, { place: "unknown" });
  // Another tab, or a changed password, refuses the player too, and the guests return with them.
  return token ? model : takeError(without(model, player), { t: "error", code: news.cause });
}

function withName(model: Model, guest: Guest, name: string): Model {
  return withGuest(name === FORGOTTEN ? erase(model, guest.name) : model, guest.player, { name });
}

function takeMessage(model: Model, guest: Guest, message: Message): Model {
  const { player, place, claims } = guest;
  const changed = (changes: Partial<Guest>) => withGuest(model, player, changes);
  switch (message.t) {
    case "welcome":
      return withName(changed({ id: message.id, token: message.token }), guest, message.name ?? guest.name);
    case "renamed":
      return withName(model, guest, message.name);
    case "lobby": {
      const { reason = null } = message;
      if (claims && reason === "kicked") return notify(without(model, player), { kind: "claimRefused" });
      if (!model.seatAt || place === "leaving" || (reason && reason !== "timed_out"))
        return without(model, player);
      return place === "joining" ? model : seatGuests(changed({ place: "lobby" }));
    }
    case "snapshot":
      return message.state.code === model.seatAt && place !== "leaving"
        ? changed({ place: "table" })
        : dismiss(model, { ...guest, place: "table" });
    case "delta": {
      const { seats } = message.set;
      const seat = seats?.find(({ id }) => id === guest.id);
      if (seat) return withName(changed({ claims: undefined }), guest, seat.name);
      const isHopeless = claims && seats?.every(({ id, away }) => id !== claims || !away);
      return isHopeless ? without(model, player) : model;
    }
    case "error":
      if (place === "leaving") return without(model, player);
      return takeError(place === "table" && !claims ? model : without(model, player), message);
    default:
      return model;
  }
}
