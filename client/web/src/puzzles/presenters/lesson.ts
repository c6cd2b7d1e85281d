// The class's question, on a pupil's device, the big screen and the desk.

import type { Position, Question, Trials } from "../../generated/protocol";
import * as words from "../../generated/words";
import { formatted } from "../../language";
import type { Model } from "../../model/model";
import { type Action, sending } from "../../presenters/actions";
import { percent } from "../../presenters/terms";
import { range } from "../../rules/game";
import { type Answer, isDesk } from "../model";
import { ANSWERS, labelOf, type PuzzleView, presentPosition, type Solution } from "./position";

/** The steps, in hundredths, at which the axis of wins may be marked. */
const MARK_STEPS = [2, 5, 10, 20];
const MOST_MARKS = 7;
const GAME_MARKS = 5;

export interface LessonView extends PuzzleView {
  /** These two are for the big screen and the desk, after the reveal. */
  votes: { answer: Answer; label: string; count: number; share: number }[] | null;
  trials: TrialsView | null;
}

/** Heights are parts of the chart's own. */
export interface TrialsView {
  text: string;
  /** From the bottom up, and from the left. */
  winMarks: string[];
  gameMarks: string[];
  lines: {
    answer: Answer;
    label: string;
    heights: number[];
    exact: number;
    chance: string;
    isBest: boolean;
  }[];
}

export function presentLesson(model: Model, question: Question, position: Position): LessonView {
  const { best, roll, stop, reason, votes, trials, yours = null } = question;
  const solution = best && reason ? { best, reason, roll: roll ?? 0, stop: stop ?? 0 } : null;
  const view = presentPosition({
    // The class talks about one picture, so each device has the same pirates as the big screen.
    look: null,
    position,
    name: words.CAPTAIN(),
    choice: yours,
    solution,
    choose: (choice) => (model.isBigScreen ? null : { type: "vote", choice }),
  });
  const lesson = { ...view, next: null, actions: [], votes: null, trials: null };
  if (!model.isBigScreen) {
    const news = votes ? words.VOTES(votes) : yours && words.YOUR_VOTE[yours]();
    return { ...lesson, text: news ? `${view.text} ${news}` : view.text };
  }
  const actions = isDesk(model) ? deskActions(question) : [];
  if (!solution || !votes || !trials) {
    const heading = isDesk(model) ? words.VOTES_SO_FAR({ count: model.voted ?? 0 }) : view.heading;
    return { ...lesson, heading, actions, choices: isDesk(model) ? [] : view.choices };
  }
  const most = Math.max(votes.roll, votes.stop, 1);
  return {
    ...lesson,
    actions,
    votes: ANSWERS.map((answer) => ({
      answer,
      label: labelOf(answer),
      count: votes[answer],
      share: votes[answer] / most,
    })),
    trials: presentTrials(trials, solution),
  };
}

function deskActions({ best, island }: Question): Action[] {
  const onward: Action = best
    ? { label: words.ASK_ANOTHER(), icon: "again", intent: sending({ t: "ask", island: island ?? 0 }) }
    : { label: words.REVEAL(), icon: "eye", intent: sending({ t: "reveal" }) };
  return [
    { ...onward, isMain: true },
    { label: words.END_QUESTION(), icon: "close", intent: sending({ t: "end_question" }) },
  ];
}

function presentTrials(trials: Trials, solution: Solution): TrialsView {
  const shares = [...trials.roll_line, ...trials.stop_line, solution.roll, solution.stop];
  const [least, most] = [100 * Math.min(...shares), 100 * Math.max(...shares)];
  const scales = MARK_STEPS.map((step) => {
    const first = Math.floor(least / step);
    return { step, low: first * step, steps: Math.ceil(most / step) - first };
  });
  const { step, low, steps } = scales.find((scale) => scale.steps < MOST_MARKS) ?? {
    step: 20,
    low: 0,
    steps: 5,
  };
  const height = (share: number) => (100 * share - low) / (step * steps);
  const number = (value: number) => formatted("number", value);
  return {
    text: words.TRIALS({ games: number(trials.games), roll: number(trials.roll), stop: number(trials.stop) }),
    winMarks: range(steps + 1).map((mark) => formatted("wholePercent", (low + mark * step) / 100)),
    gameMarks: range(GAME_MARKS).map((mark) => number((trials.games * mark) / (GAME_MARKS - 1))),
    lines: ANSWERS.map((answer) => ({
      answer,
      label: labelOf(answer),
      heights: trials[`${answer}_line`].map(height),
      exact: height(solution[answer]),
      chance: percent(solution[answer]),
      isBest: answer === solution.best,
    })),
  };
}
