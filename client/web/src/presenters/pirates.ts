// Choosing a pirate.

import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Guest, Model } from "../model/model";
import type { Action } from "./actions";
import { capitalised } from "./terms";

export interface PiratesView {
  choices: Action[];
  note: string;
}

export function pirateChoices(chosen: number | null | undefined, choose: (look: number) => Intent): Action[] {
  return Object.values(words.PIRATES).map((name, look) => ({
    label: capitalised(name()),
    isChosen: look === chosen,
    intent: choose(look),
  }));
}

/** For the player, or else for this guest. */
export function presentPirates(model: Model, guest?: Guest): PiratesView {
  const wish = (guest ?? model.settings).look;
  const seats = model.table?.state.seats ?? [];
  const own = seats.find(({ id }) => id === (guest ?? model).id);
  const isTaken = own && seats.some((seat) => seat !== own && seat.look === wish);
  return {
    choices: pirateChoices(own?.look ?? wish, (look) => ({ type: "look", look, player: guest?.player })),
    note: isTaken ? words.PIRATE_TAKEN() : "",
  };
}
