// An island: its puzzle, the way to its stars, and the end of a game against its captain.

import type { Progress } from "../../generated/protocol";
import { ISLANDS, RIGHT_FOR_STARS } from "../../generated/rows";
import * as words from "../../generated/words";
import type { Model } from "../../model/model";
import { type Action, compact, going, openingVoyage, resting } from "../../presenters/actions";
import type { ResultView } from "../../presenters/result";
import { range } from "../../rules/game";
import { type OpenPuzzle, puzzlesOf } from "../model";
import { PICTURES, type PuzzleView, presentPosition } from "./position";

export interface ProgressView {
  text: string;
  /** For each star, a picture of each thing that it takes. */
  stars: { isEarned: boolean; steps: { picture: "die" | "hand" | "robot"; isDone: boolean }[] }[];
}

export interface IslandPuzzleView extends PuzzleView {
  progress: ProgressView | null;
  hasNewStar: boolean;
}

export function presentIsland(model: Model, island: number, puzzle: OpenPuzzle): IslandPuzzleView {
  const { islands, earned } = puzzlesOf(model);
  const { position, choice, solved } = puzzle;
  const progress = islands?.[island];
  const view = presentPosition({
    look: model.settings.look,
    position,
    name: model.name ?? words.CAPTAIN(),
    choice,
    solution: solved,
    choose: (answer) => ({ type: "solve", choice: answer }),
  });
  const captain: Action = {
    label: words.PLAY_THE_CAPTAIN(),
    picture: "robot",
    intent: going({ kind: "challenge", island }),
  };
  const toMap: Action = {
    label: words.TO_THE_MAP(),
    picture: "map",
    isMain: true,
    intent: openingVoyage(null),
  };
  return {
    ...view,
    heading: earned ? words.NEW_STAR() : view.heading,
    text: solved ? view.text : words.ISLAND_IDEAS[(ISLANDS[island] ?? ISLANDS[0]).name](),
    next: solved && {
      label: words.NEXT_PUZZLE(),
      icon: "next",
      isMain: true,
      intent: { type: "nextPuzzle" },
    },
    actions: compact([
      !!progress?.stars && captain,
      earned?.opensIsland && { ...toMap, label: words.NEXT_ISLAND_OPEN() },
    ]),
    progress: progress ? presentProgress(progress) : null,
    hasNewStar: !!earned,
  };
}

function presentProgress({ stars, rolls, stops, captain }: Progress): ProgressView {
  const forAnswers = RIGHT_FOR_STARS.map((needed, star) => {
    const before = RIGHT_FOR_STARS[star - 1] ?? 0;
    const steps = (picture: "die" | "hand", right: number) =>
      range(needed - before).map((step) => ({ picture, isDone: right > before + step }));
    return {
      isEarned: Math.min(rolls, stops) >= needed,
      steps: [...steps(PICTURES.roll, rolls), ...steps(PICTURES.stop, stops)],
    };
  });
  return {
    text: `${words.STARS({ count: stars })}. ${words.RIGHT_SO_FAR({ rolls, stops })}`,
    stars: [
      ...forAnswers,
      { isEarned: captain && stars > 0, steps: [{ picture: "robot", isDone: captain }] },
    ],
  };
}

export function captainsVerdict(model: Model): string {
  const { choseWell } = puzzlesOf(model);
  if (model.table?.outcome?.stage !== "told") return "";
  return choseWell === null ? words.ABOUT_CAPTAIN() : choseWell ? words.CHOSE_WELL() : words.CHOOSE_BETTER();
}

/** The usual result, with the captain's word and the way back to the map. */
export function afterCaptain(model: Model, result: ResultView): ResultView {
  const notes = captainsVerdict(model);
  if (!notes) return result;
  const { choseWell } = puzzlesOf(model);
  const toMap: Action = {
    label: words.TO_THE_MAP(),
    picture: choseWell ? "star" : "map",
    isMain: true,
    intent: { type: "leave" },
  };
  const others = result.actions.slice(0, 2).map((action) => ({ ...action, isMain: false }));
  return { ...result, notes, actions: [model.table?.isResting ? resting(toMap) : toMap, ...others] };
}
