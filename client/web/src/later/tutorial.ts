// The tutorial: a walk through a script, with no server.

import { STEPS } from "../generated/tutorial";
import { wait } from "../model/changes";
import type { Input } from "../model/inputs";
import type { Model } from "../model/model";
import { REST_MS } from "../model/moves";
import { preferences } from "../model/settings";
import { TUMBLE_MS } from "../model/table";

/** The page itself begins and ends it. */
export function updateTutorial(model: Model, input: Input): Model {
  if (input.type === "timeout" && input.timeout === "tutorialDieLanded") return reachNextStep(model);
  if (input.type === "timeout" && input.timeout === "tutorialRested") return endRest(model);
  if (input.type !== "tutorial" || input.action === "begin" || input.action === "end") return model;
  return takeStep(model, input.action);
}

function takeStep(model: Model, action: "roll" | "stop" | "next"): Model {
  const { tutorial } = model;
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

function reachNextStep(model: Model): Model {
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

function endRest(model: Model): Model {
  return { ...model, tutorial: model.tutorial && { ...model.tutorial, isResting: false } };
}
