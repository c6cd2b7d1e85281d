// A table, drawn as a boat with its players' names on the sail.

import { type DeskTable, OPENING_CHEST, type RoundTable, type Tournament } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import { compact, opening } from "../../presenters/actions";
import { lookAt } from "../../rules/game";

export interface BoatView {
  code: string;
  state: "waiting" | "playing" | "held-up" | "paused" | "abandoned" | "finished";
  status: string;
  description: string;
  /** The coins left in the chest, during a game. */
  chest: number | null;
  seats: {
    name: string;
    look: number;
    gold: number | null;
    mark: "on-turn" | "holding-up" | "away" | "winner" | "";
  }[];
  intent: Intent | null;
}

export function stateOf(table: DeskTable): BoatView["state"] {
  if (table.in_tournament && table.phase !== "playing") return "finished";
  if (table.unattended && !table.in_tournament) return "abandoned";
  if (table.phase !== "playing") return "waiting";
  return table.paused ? "paused" : table.held_up_by ? "held-up" : "playing";
}

function described(boat: Omit<BoatView, "status" | "description">): BoatView {
  const status = words.TABLE_STATES[boat.state]();
  const slow = boat.seats.find(({ mark }) => mark === "holding-up");
  const names = boat.seats.map(({ name }) => name).join(", ");
  const description = `${words.TABLE()} ${boat.code}: ${names} (${status})`;
  return {
    ...boat,
    status,
    description: compact([description, slow && words.IS_HOLDING_UP(slow)]).join(". "),
  };
}

export function deskBoat(table: DeskTable, tournament: Tournament | null | undefined): BoatView {
  const { code, turn = 0, chest = OPENING_CHEST, gold = [] } = table;
  const isPlaying = table.phase === "playing";
  // By name, since seats close up when someone leaves after the game.
  const played = tournament?.tables?.find((each) => each.code === code);
  const winners = played?.winners?.map((seat) => played.names[seat]) ?? [];
  const seats = table.seats.map(({ id, name, away, look }, seat): BoatView["seats"][number] => {
    const resting = winners.includes(name) ? "winner" : away ? "away" : "";
    const mark =
      id === table.held_up_by ? "holding-up" : resting || (isPlaying && seat === turn ? "on-turn" : "");
    return { name, look: look ?? seat, gold: isPlaying ? (gold[seat] ?? 0) : null, mark };
  });
  const intent = opening({ kind: "deskTable", code });
  return described({ code, state: stateOf(table), chest: isPlaying ? chest : null, seats, intent });
}

export function roundBoat({ code, names, looks, chest, winners = [] }: RoundTable): BoatView {
  const seats = names.map(
    (name, seat) =>
      ({
        name,
        look: lookAt(looks, seat),
        gold: null,
        mark: winners.includes(seat) ? "winner" : "",
      }) as const,
  );
  return described({
    code,
    state: chest ? "playing" : "finished",
    chest: chest || null,
    seats,
    intent: null,
  });
}
