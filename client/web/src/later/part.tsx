// Past games, the review and the tutorial, which a first game does without.

import * as words from "../generated/words";
import type { Model } from "../model/model";
import { screenOf } from "../model/navigation";
import type { Part, Shown } from "../parts";
import type { AppView } from "../presenters/app";
import { presentPast, presentPastGame, presentPastResult } from "../presenters/past-games";
import { resultScreen } from "../presenters/result";
import { lastGameAt, presentReview } from "../presenters/review";
import { presentTutorial } from "../presenters/tutorial";
import { PastGames } from "../views/screens/past-games";
import { Review } from "../views/screens/review";
import { Tutorial } from "../views/screens/tutorial";
import { updateLookingBack } from "./looking-back";
import { updateTutorial } from "./tutorial";

function show(model: Model, app: AppView): Shown | null {
  const { past, tutorial, table } = model;
  const { kind } = app.screen;
  if (kind === "past" && past) {
    const result = presentPastResult(past);
    if (result) return { app: { ...app, ...resultScreen(result) } };
    const review = presentPastGame(past);
    if (review) return { app: { ...app, screen: { kind: "review" } }, screen: <Review {...review} /> };
    return { app, screen: <PastGames {...presentPast(model, past)} /> };
  }
  if (kind === "review" && table?.outcome) {
    return { app, screen: <Review {...presentReview(lastGameAt(table, table.outcome))} /> };
  }
  return kind === "tutorial" && tutorial
    ? { app, screen: <Tutorial {...presentTutorial(model, tutorial)} /> }
    : null;
}

export const LATER: Part = {
  update: (model, input) => updateLookingBack(updateTutorial(model, input), input),
  show,
  speech: (model) =>
    model.tutorial && screenOf(model) === "tutorial" ? words.TUTORIAL_STEPS[model.tutorial.step]() : "",
};
