// The review: first in words, and one step further in figures.

import type { Choice } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode, formatted } from "../language";
import type { Outcome, Table } from "../model/model";
import type { Review } from "../rules/dice";
import { isOver, isPlaying, lookAt, newGame } from "../rules/game";
import { type Action, backAction, compact } from "./actions";
import { aboutMove, say } from "./remarks";
import { presentScene, type SceneView } from "./scene";
import { nameAt, percent } from "./terms";

export interface ReviewView {
  scene: SceneView;
  heading?: string;
  /** Why there is nothing to say yet, or what decided the game. */
  opening: string;
  players: { look: number; name: string; text: string }[];
  figures: FiguresView | null;
  actions: Action[];
}

export interface FiguresView {
  position: number;
  last: number;
  heading: string;
  text: string;
  steps: Action[];
  /** By seat, then by position. */
  chances: number[][];
  rows: { look: number; name: string; figures: string[]; costliest: string }[];
}

export interface Reviewed {
  review: Review | null;
  names: readonly string[];
  looks?: readonly number[];
  rules: string;
  /** Null for the review in words. */
  replayAt: number | null;
  isNextGameOn: boolean;
}

export function lastGameAt({ page, state }: Table, { review, result, replayAt }: Outcome): Reviewed {
  const { names, looks } = result;
  return {
    review,
    names,
    looks,
    rules: state.rules,
    replayAt: page === "figures" ? replayAt : null,
    isNextGameOn: isPlaying(state),
  };
}

export function presentReview({ review, names, looks, rules, replayAt, isNextGameOn }: Reviewed): ReviewView {
  const moment = review?.record.moment;
  const decidingMove = moment?.move ?? null;
  const position = replayAt ?? 1 + (decidingMove ?? (review?.moves.length ?? 0) - 1);
  const move = review?.moves[position - 1] ?? null;
  const game = move?.after ?? review?.opening ?? newGame(names.length, 0, rules);
  const scene = presentScene(game, names, move, position, looks);
  const leaving = compact<Action>([
    backAction(),
    isNextGameOn && { label: words.TO_THE_GAME(), isMain: true, intent: { type: "show", page: "table" } },
  ]);
  if (review && replayAt !== null) {
    return { scene, opening: "", players: [], figures: presentFigures(review, position), actions: leaving };
  }
  const further = compact<Action>([
    decidingMove !== null && {
      label: words.SHOW_MOMENT(),
      icon: "eye",
      intent: { type: "replay", position },
    },
    review && { label: words.SHOW_FIGURES(), icon: "chart", intent: { type: "replay", position: 0 } },
  ]);
  const actions = [...further, ...leaving];
  if (!review || !moment) return { scene, opening: words.SOLVING(), players: [], figures: null, actions };

  const decided = say(words.MOMENT_REMARKS, [moment], names);
  const players = (review.record.players ?? []).map(({ remarks = [] }, seat) => ({
    look: lookAt(looks, seat),
    name: nameAt(names, seat),
    text: say(words.PLAYER_REMARKS, remarks, names),
  }));
  const opening = decidingMove === null ? decided : `${decided} ${tellMove(review, decidingMove)}`;
  return { scene, opening, players, figures: null, actions };
}

function tellMove(review: Review, index: number): string {
  const move = review.moves[index];
  if (!move) return words.THE_START();
  return say(
    words.MOVE_REMARKS,
    aboutMove(move.event, move.after.rules, isOver(move.after)).slice(0, 1),
    review.record.names,
  );
}

function presentFigures(review: Review, position: number): FiguresView {
  const { names, looks, chances, choices, players = [] } = review.record;
  const last = review.moves.length;
  const to = (target: number) =>
    target < 0 || target > last ? null : ({ type: "replay", position: target } as const);
  const nextMistake = choices?.find(({ move, verdict }) => verdict === "mistake" && move >= position);
  return {
    position,
    last,
    heading: words.MOVE_OF({ move: position, moves: last }),
    text: `${tellMove(review, position - 1)} ${tellChoice(choices?.find(({ move }) => move === position - 1))}`,
    steps: [
      { label: words.PREVIOUS_MOVE(), icon: "back", intent: to(position - 1) },
      { label: words.NEXT_MOVE(), icon: "next", intent: to(position + 1) },
      { label: words.NEXT_MISTAKE(), icon: "skip", intent: nextMistake ? to(nextMistake.move + 1) : null },
    ],
    chances: players.map((_, seat) => chances?.map((row) => row[seat] ?? 0) ?? []),
    rows: players.map(({ luck, own_choices, others_choices, costliest }, seat) => {
      const costly = costliest?.stopped ? words.COSTLY_STOP : words.COSTLY_ROLL;
      return {
        look: lookAt(looks, seat),
        name: nameAt(names, seat),
        figures: [luck, own_choices, others_choices].map(changeInChance),
        costliest: costliest
          ? costly({ move: costliest.move + 1, cost: changeInChance(-costliest.cost) })
          : words.NO_MISTAKES(),
      };
    }),
  };
}

function tellChoice(choice: Choice | undefined): string {
  if (!choice) return "";
  const worth = words.CHOICE_WAS_WORTH({ roll: percent(choice.roll), stop: percent(choice.stop) });
  return `${worth} ${byCode(words.VERDICTS, choice.verdict)?.({ cost: changeInChance(-(choice.cost ?? 0)) }) ?? ""}`;
}

function changeInChance(change: number): string {
  return (Math.round(1000 * change) < 0 ? "−" : "+") + formatted("tenths", Math.abs(100 * change));
}
