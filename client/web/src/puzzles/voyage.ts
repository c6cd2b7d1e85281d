// The voyage's part of `update`. After each input it asks the server for whatever the screen lacks.

import type { Message } from "../generated/protocol";
import { ifOnline, send } from "../model/changes";
import type { Input } from "../model/inputs";
import type { Model } from "../model/model";
import { screenOf } from "../model/navigation";
import { isOnline } from "../model/people";
import { puzzlesOf, withPuzzles } from "./model";

const SOLVE_REF = 8000;
/** A puzzle's `ref` is this plus its island. */
const PUZZLE_REF = 8100;
const NO_PUZZLE = { puzzle: null, hasAskedPuzzle: false, earned: null };

export function updateVoyage(model: Model, input: Input, message: Message | null): Model {
  if (model.isBigScreen) return model;
  return askForWhatIsMissing(followTable(message ? takeMessage(model, message) : followInput(model, input)));
}

function followInput(model: Model, input: Input): Model {
  const { puzzle } = puzzlesOf(model);
  switch (input.type) {
    case "voyage":
      return withPuzzles(model, { ...NO_PUZZLE, hasAskedIslands: false, tapped: null });
    case "nextPuzzle":
      return withPuzzles(model, NO_PUZZLE);
    case "closedIsland":
      return withPuzzles(model, { tapped: input.island });
    case "solve": {
      if (!puzzle || puzzle.choice) return model;
      const { choice } = input;
      const chosen = withPuzzles(model, { puzzle: { ...puzzle, choice } });
      return ifOnline(model, () => send(chosen, { t: "solve", id: puzzle.id, choice, ref: SOLVE_REF }));
    }
    default:
      return model;
  }
}

function takeMessage(model: Model, message: Message): Model {
  const { puzzle, islands, earned } = puzzlesOf(model);
  const island = model.voyage?.island ?? -1;
  switch (message.t) {
    case "welcome": {
      const kept = puzzle && !puzzle.solved ? { ...puzzle, choice: null } : puzzle;
      return withPuzzles(model, { puzzle: kept, hasAskedIslands: false, hasAskedPuzzle: false });
    }
    case "voyage": {
      const [was, is] = [islands?.[island], message.islands[island]];
      const opensIsland = islands?.[island + 1]?.open === false;
      const hasNewStar = puzzle?.solved && was && is && is.stars > was.stars;
      return withPuzzles(model, { islands: message.islands, earned: hasNewStar ? { opensIsland } : earned });
    }
    case "puzzle":
      if (message.ref !== PUZZLE_REF + island || puzzle) return model;
      return withPuzzles(model, { puzzle: { ...message, choice: null, solved: null } });
    case "solved":
      if (!puzzle?.choice) return model;
      return withPuzzles(model, { puzzle: { ...puzzle, solved: message }, hasAskedIslands: false });
    case "judged":
      return withPuzzles(model, { choseWell: message.chose_well, hasAskedIslands: false });
    case "snapshot":
      return withPuzzles(model, { choseWell: null });
    case "delta":
      return message.ev.kind === "start" ? withPuzzles(model, { choseWell: null }) : model;
    case "error":
      // A server that has restarted knows the puzzle no more, which is nothing for a child to worry about.
      if (message.ref === SOLVE_REF) return withPuzzles({ ...model, notice: null }, NO_PUZZLE);
      return message.ref === PUZZLE_REF + island ? { ...model, voyage: { island: null } } : model;
    default:
      return model;
  }
}

/** A captain's table leads back to the map, and any other table ends the voyage. */
function followTable(model: Model): Model {
  if (!model.table || !model.seatAt) return model;
  return { ...model, voyage: typeof model.table.state.island === "number" ? { island: null } : null };
}

function askForWhatIsMissing(model: Model): Model {
  if (!model.voyage || screenOf(model) !== "voyage" || !isOnline(model)) return model;
  const { island } = model.voyage;
  const { puzzle, hasAskedIslands, hasAskedPuzzle } = puzzlesOf(model);
  const asked = hasAskedIslands
    ? model
    : send(withPuzzles(model, { hasAskedIslands: true }), { t: "voyage" });
  if (island === null || puzzle || hasAskedPuzzle) return asked;
  return send(withPuzzles(asked, { hasAskedPuzzle: true }), {
    t: "puzzle",
    island,
    ref: PUZZLE_REF + island,
  });
}
