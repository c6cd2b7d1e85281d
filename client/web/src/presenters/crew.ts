// The card that each seat has at the top of a table.

import { MAX_PLAYERS, type Seat, type TableState } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import type { Model } from "../model/model";
import { mySeats } from "../model/people";
import { isPlaying, lookAt, looksOf, range } from "../rules/game";
import { compact } from "./actions";

export interface CardView {
  look: number;
  name: string;
  role: string;
  isYou: boolean;
  gold: number | null;
  chance: number | null;
  status: "present" | "on-turn" | "away" | "free";
}

export function presentCrew(model: Model, state: TableState, isInGame: boolean): CardView[] {
  const mine = mySeats(model);
  const looks = looksOf(state.seats);
  const spare = range(MAX_PLAYERS).filter((look) => !looks.includes(look));
  return range(isInGame ? state.gold.length : MAX_PLAYERS).map((number) => {
    const seat = state.seats[number];
    if (!seat)
      return {
        look: spare[number - looks.length] ?? number,
        name: words.FREE_SEAT(),
        role: "",
        isYou: false,
        gold: null,
        chance: null,
        status: "free",
      };
    // With several players at one device, "you" would say nothing.
    const isYou = mine.length === 1 && mine[0] === number;
    const isHost = !isInGame && seat.id === state.host;
    return {
      look: lookAt(looks, number),
      name: seat.name,
      role: compact([role(seat, isYou), isHost && words.ROLE_HOST()]).join(" · "),
      isYou,
      gold: isInGame ? (state.gold[number] ?? 0) : null,
      chance: state.odds?.win[number] ?? null,
      status: seat.away ? "away" : isPlaying(state) && state.turn === number ? "on-turn" : "present",
    };
  });
}

function role(seat: Seat, isYou: boolean): string {
  if (seat.bot) return (byCode(words.BOTS, seat.bot) ?? words.ROLE_BOT)();
  if (seat.away) return words.ROLE_AWAY();
  return seat.program ? words.ROLE_PROGRAM() : isYou ? words.ROLE_YOU() : "";
}
