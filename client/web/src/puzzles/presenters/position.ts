// A puzzle on the usual board, before and after its answer. The voyage and the lesson both show one.

import type { Position, Remark } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Action } from "../../presenters/actions";
import type { CardView } from "../../presenters/crew";
import { type FaceView, presentGuide } from "../../presenters/guide";
import { aboutStopping, say } from "../../presenters/remarks";
import { presentScene, type SceneView } from "../../presenters/scene";
import { percent } from "../../presenters/terms";
import { goldOf, lookAt } from "../../rules/game";
import type { Answer } from "../model";

export const ANSWERS = ["roll", "stop"] as const;
export const PICTURES = { roll: "die", stop: "hand" } as const;
export const labelOf = (answer: Answer) => (answer === "roll" ? words.ROLL() : words.STOP());

export interface Solution {
  best: Answer;
  roll: number;
  stop: number;
  reason: Remark;
}

export interface ChoiceView {
  answer: Answer;
  label: string;
  intent: Intent | null;
  isChosen: boolean;
  /** Once the answer is known. */
  chance: { share: number; text: string; isBest: boolean } | null;
}

export interface PositionView {
  crew: CardView[];
  scene: SceneView;
  guide: FaceView[];
  look: number;
  mood: "calm" | "glad";
  heading: string;
  text: string;
  choices: ChoiceView[];
}

export interface PuzzleView extends PositionView {
  /** Between the two choices. */
  next: Action | null;
  actions: Action[];
}

interface Asked {
  position: Position;
  /** Of whoever has the choice. */
  name: string;
  look: number | null;
  choice: Answer | null;
  solution: Solution | null;
  choose(answer: Answer): Intent | null;
}

export function presentPosition({ position, name, look, choice, solution, choose }: Asked): PositionView {
  const game = { ...position, may_stop: true };
  const names = [words.RIVAL(), words.SECOND_RIVAL()].slice(0, game.gold.length - 1);
  names.splice(game.turn, 0, name);
  const own = look ?? game.turn;
  const looks = names.map((_, seat) => (seat === game.turn ? own : seat === own ? game.turn : seat));
  const isRight = choice === solution?.best;
  const verdict = !choice ? words.CLASS_QUESTION() : isRight ? words.RIGHT_ANSWER() : words.WRONG_ANSWER();
  return {
    crew: names.map((shown, seat) => ({
      look: lookAt(looks, seat),
      name: shown,
      role: seat === game.turn ? words.ROLE_YOU() : "",
      isYou: seat === game.turn,
      gold: goldOf(game, seat),
      chance: null,
      status: seat === game.turn ? "on-turn" : "present",
    })),
    scene: presentScene(game, names, null, 0, looks),
    guide: presentGuide(game, names),
    look: own,
    mood: isRight ? "glad" : "calm",
    heading: solution ? verdict : words.ROLL_OR_STOP(),
    text: solution
      ? say(words.ADVICE, [{ code: solution.best }, solution.reason], names)
      : say(words.STOP_REMARKS, aboutStopping(game), names),
    choices: ANSWERS.map((answer) => ({
      answer,
      label: labelOf(answer),
      intent: solution ? null : choose(answer),
      isChosen: answer === choice,
      chance: solution && {
        share: solution[answer],
        text: percent(solution[answer]),
        isBest: answer === solution.best,
      },
    })),
  };
}

/** For whoever cannot read the board. */
export function readAloud({ crew, scene, heading, text, choices }: PositionView): string {
  if (choices[0]?.chance) return `${heading} ${text}`;
  const gold = crew.map(({ name, gold }) => `${name}: ${words.COINS({ count: gold ?? 0 })}.`);
  return [text, scene.description, ...gold, heading].join(" ");
}
