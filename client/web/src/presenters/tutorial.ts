// A step of the tutorial, on the same board as a real game.

import { COINS } from "../generated/protocol";
import { FAKE_COINS, FAKES_STEP, LEARNER, STEPS } from "../generated/tutorial";
import * as words from "../generated/words";
import type { Model, Tutorial } from "../model/model";
import { backs, isOver, lookAt, score } from "../rules/game";
import { type Action, botsAction, compact, resting } from "./actions";
import type { CardView } from "./crew";
import type { ControlsView, MoveButton } from "./game";
import { type FaceView, presentGuide } from "./guide";
import { type PileView, presentPiles } from "./result";
import { presentScene, type SceneView } from "./scene";

export interface TutorialView {
  progress: string;
  text: string;
  skip: Action | null;
  crew: CardView[];
  scene: SceneView;
  guide: FaceView[];
  /** Once the chest is empty, in place of the guide. */
  piles: PileView[] | null;
  controls: ControlsView;
  /** In place of Roll and Stop, where the step has no move to make. */
  actions: Action[];
}

export function presentTutorial({ name, settings }: Model, tutorial: Tutorial): TutorialView {
  const { number, game, event, actions } = STEPS[tutorial.step];
  const names = [name ?? words.CAPTAIN(), words.TUTORIAL_RIVAL()];
  const own = settings.look ?? 0;
  const looks = [own, own === 1 ? 0 : 1];
  const steps = Math.max(...Object.values(STEPS).map((step) => step.number));
  const areTurned = number >= STEPS[FAKES_STEP].number;
  const button = (move: "roll" | "stop"): MoveButton => ({
    intent: actions[move] && !tutorial.isResting ? { type: "tutorial", action: move } : null,
    isOffered: !!actions[move],
    chance: null,
  });
  const end = { type: "tutorial", action: "end" } as const;
  const winners = areTurned ? score(game.gold, FAKE_COINS).winners : [];
  const onward = compact<Action>([
    actions.next && {
      label: words.NEXT(),
      icon: "next",
      isMain: true,
      intent: { type: "tutorial", action: "next" },
    },
    number === steps && { ...botsAction(), isMain: true },
    number === steps && { label: words.HOME_SCREEN(), intent: end },
  ]);
  return {
    progress: words.TUTORIAL_PROGRESS({ step: number, steps }),
    text: words.TUTORIAL_STEPS[tutorial.step](),
    skip: number < steps ? { label: words.SKIP_TUTORIAL(), icon: "skip", intent: end } : null,
    crew: names.map((shown, seat) => ({
      look: lookAt(looks, seat),
      name: shown,
      role: seat === LEARNER ? words.ROLE_YOU() : words.ROLE_BOT(),
      isYou: seat === LEARNER,
      gold: game.gold[seat] ?? 0,
      chance: null,
      status: seat === game.turn && !isOver(game) ? "on-turn" : "present",
    })),
    scene: presentScene(game, names, tutorial.lastMove, number, looks),
    guide: presentGuide(game, names),
    piles: isOver(game)
      ? presentPiles({ names, looks }, backs(game.gold, FAKE_COINS), areTurned ? COINS : 0, winners)
      : null,
    controls: {
      look: lookAt(looks, game.turn),
      face: event?.die ?? 0,
      isRolling: tutorial.next !== null,
      buttons: actions.roll || actions.stop ? { roll: button("roll"), stop: button("stop") } : null,
    },
    actions: tutorial.isResting ? onward.map(resting) : onward,
  };
}
