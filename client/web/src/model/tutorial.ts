// The tutorial: a walk through a script, with no server.

import { FIRST_STEP, STEPS } from "../generated/tutorial";
import { wait } from "./changes";
import type { Model } from "./model";
import { REST_MS } from "./moves";
import { preferences } from "./settings";
import { TUMBLE_MS } from "./table";

export function followTutorial(model: Model, action: "begin" | "roll" | "stop" | "next" | "end"): Model {
  const { tutorial } = model;
  if (action === "begin") {
    return {
      ...model,
      dialogs: [],
      tutorial: { step: FIRST_STEP, next: null, lastMove: null, isResting: false },
    };
  }
  if (action === "end") return { ...model, tutorial: null, settings: { ...model.settings, knowsGame: true } };
  const next = tutorial && !tutorial.isResting && !tutorial.next && STEPS[tutorial.step].actions[action];
  if (!next) return model;
  const going = wait(
    { ...model, tutorial: { ...tutorial, next, isResting: true } },
    REST_MS,
    "tutorialRested",
  );
  const tumbles = STEPS[next].event?.die && preferences(model).motion;
  return tumbles ? wait(going, TUMBLE_MS, "tutorialDieLanded") : reachNextStep(going);
}

export function reachNextStep(model: Model): Model {
  const { tutorial } = model;
  if (!tutorial?.next) return model;
  const { game, event, actions } = STEPS[tutorial.next];
  const lastMove = event && { before: STEPS[tutorial.step].game, event, after: game };
  const knowsGame = model.settings.knowsGame || Object.keys(actions).length === 0;
  return {
    ...model,
    settings: { ...model.settings, knowsGame },
    tutorial: { ...tutorial, step: tutorial.next, next: null, lastMove },
  };
}

export function endTutorialRest(model: Model): Model {
  return { ...model, tutorial: model.tutorial && { ...model.tutorial, isResting: false } };
}
