// What only the screens of past games and of the review can ask for. The page itself opens and closes them.

import type { Command } from "../generated/protocol";
import { withTable } from "../model/changes";
import type { Input } from "../model/inputs";
import type { Model } from "../model/model";
import { withOutcome } from "../model/outcome";
import { ask, nameOn, open, replayPast } from "../model/past-games";

export function updateLookingBack(model: Model, input: Input): Model {
  const { past } = model;
  if (input.type === "replay") {
    return past ? replayPast(model, { replayAt: input.position }) : replayAt(model, input.position);
  }
  if (input.type === "pastFilter") return open(model, input.filter);
  if (input.type !== "olderGames" || !past) return model;
  const { games, tournaments } = past.answers;
  const ref = past.ref + 1;
  const older: Command = tournaments
    ? { t: "tournaments", before: tournaments.tournaments.at(-1)?.number, ref }
    : { t: "games", name: nameOn(past.page), before: games?.games.at(-1)?.commit, ref };
  return ask({ ...model, past: { ...past, ref } }, older);
}

function replayAt(model: Model, position: number): Model {
  const last = model.table?.outcome?.review?.moves.length ?? 0;
  return withOutcome(withTable(model, { page: "figures" }), {
    replayAt: Math.min(Math.max(position, 0), last),
  });
}
