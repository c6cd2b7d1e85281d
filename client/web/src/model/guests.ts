// The other people at this device. Their connections only carry their moves: the table is the player's.

import { closeDialog, send, takeError } from "./changes";
import type { LinkNews } from "./inputs";
import type { Guest, Model } from "./model";

export function addGuest(model: Model, name: string, claims?: string): Model {
  const player = model.lastKey + 1;
  const guest = { player, name, id: null, token: null, wantsSeat: true, claims };
  return closeDialog({ ...model, lastKey: player, guests: [...model.guests, guest] });
}

/** Each is forgotten once the server has them in the lobby. */
export function dismissGuests(model: Model): Model {
  return model.guests.reduce((sent, guest) => send(sent, { t: "leave" }, guest.player), model);
}

function arrive(model: Model, { player, claims, wantsSeat }: Guest, code: string): Model {
  if (!claims || !wantsSeat) return send(model, { t: "join", code }, player);
  return send(send(model, { t: "watch", code }, player), { t: "claim", id: claims }, player);
}

export function hearGuestLink(model: Model, guest: Guest, news: LinkNews): Model {
  const without = { ...model, guests: model.guests.filter((other) => other !== guest) };
  const changed = (changes: Partial<Guest>) => ({
    ...model,
    guests: model.guests.map((other) => (other === guest ? { ...guest, ...changes } : other)),
  });
  if (news.kind === "offline") return model;
  if (news.kind === "refused") {
    // Another tab, or a changed password, refuses the player too, and the guests return with them.
    if (guest.token) return model;
    return takeError(without, { t: "error", code: news.cause });
  }
  const { message } = news;
  switch (message.t) {
    case "welcome":
      return changed({ id: message.id, token: message.token });
    case "lobby":
      if (!model.seatAt || !(guest.wantsSeat || message.reason === "timed_out")) return without;
      return arrive(changed({ wantsSeat: false }), guest, model.seatAt);
    case "snapshot":
      return message.state.code === model.seatAt ? model : send(model, { t: "leave" }, guest.player);
    case "delta": {
      const hasHope = message.set.seats?.some(
        ({ id, away }) => id === guest.id || (id === guest.claims && away),
      );
      return guest.claims && hasHope === false ? without : model;
    }
    case "error": {
      const hasSeat = model.table?.state.seats.some((seat) => seat.id === guest.id);
      return takeError(hasSeat ? model : without, message);
    }
    default:
      return model;
  }
}
