// The voyage and the lesson, as a part of the page that is fetched when one of them is opened.

import * as words from "../generated/words";
import type { Model } from "../model/model";
import { screenOf } from "../model/navigation";
import type { Part, Shown } from "../parts";
import { type Action, backAction, compact } from "../presenters/actions";
import type { AppView } from "../presenters/app";
import type { Sound } from "../presenters/cues";
import { updateLesson } from "./lesson";
import { isDesk, puzzlesOf } from "./model";
import { afterCaptain, captainsVerdict, presentIsland } from "./presenters/island";
import { presentLesson } from "./presenters/lesson";
import { presentMap } from "./presenters/map";
import { type PuzzleView, readAloud } from "./presenters/position";
import { IslandMap } from "./views/map";
import { Puzzle } from "./views/puzzle";
import { Reveal } from "./views/reveal";
import { updateVoyage } from "./voyage";

const isAtCaptainsTable = ({ table, seatAt }: Model) => !!seatAt && typeof table?.state.island === "number";

function show(model: Model, app: AppView): Shown | null {
  const { question, voyage } = model;
  const { screen } = app;
  if (screen.kind === "lesson" && question?.position) {
    const view = presentLesson(model, question, question.position);
    if (!view.trials) return { app: framed(model, app, view), screen: <Puzzle {...view} /> };
    return {
      app: { ...framed(model, app), layout: "revealed" },
      screen: <Reveal key={question.id} {...view} />,
    };
  }
  if (screen.kind === "voyage" && voyage) {
    const { puzzle } = puzzlesOf(model);
    if (voyage.island === null)
      return {
        app: { ...framed(model, app), layout: "on-map" },
        screen: <IslandMap {...presentMap(model)} />,
      };
    if (!puzzle)
      return { app: { ...framed(model, app), screen: { kind: "waiting", text: words.LOADING() } } };
    const view = presentIsland(model, voyage.island, puzzle);
    return { app: framed(model, app, view), screen: <Puzzle {...view} /> };
  }
  if (screen.kind === "result" && isAtCaptainsTable(model)) {
    return { app: { ...app, screen: { ...screen, result: afterCaptain(model, screen.result) } } };
  }
  const back = screen.kind !== "game" && backToQuestion(model);
  return back ? { app: { ...app, tools: [back, ...app.tools.filter(({ icon }) => icon !== "help")] } } : null;
}

function backToQuestion({ question }: Model): Action | null {
  const intent = { type: "showQuestion" } as const;
  return question?.isPutAway
    ? { label: words.CLASS_QUESTION(), picture: "hand", isMain: true, intent }
    : null;
}

/** With Back and reading aloud among the tools, and with a puzzle's layout and keys. */
function framed(model: Model, app: AppView, puzzle?: PuzzleView): AppView {
  const { speech } = model.settings;
  const tools = compact<Action>([
    !model.role.screen && backAction(isDesk(model) ? words.BACK_TO_DESK() : words.BACK()),
    !model.isBigScreen && {
      label: words.READ_ALOUD(),
      picture: "parrot",
      isOn: speech,
      intent: { type: "set", settings: { speech: !speech } },
    },
    backToQuestion(model),
    ...app.tools.filter(({ icon }) => icon === "help" || icon === "menu"),
  ]);
  if (!puzzle) return { ...app, tools, code: null };
  const [roll, stop] = puzzle.choices;
  const keys = {
    ...app.keys,
    KeyR: roll?.intent,
    KeyS: stop?.intent,
    Backspace: stop?.intent,
    Space: puzzle.next?.intent,
  };
  return {
    ...app,
    tools,
    code: null,
    keys,
    layout: `on-tutorial on-puzzle ${roll?.chance ? "" : "unanswered"}`,
  };
}

function speech(model: Model): string {
  const { question, voyage } = model;
  const { puzzle, earned } = puzzlesOf(model);
  const screen = screenOf(model);
  if (screen === "lesson" && question?.position) {
    if (question.yours && !question.best) return words.YOUR_VOTE[question.yours]();
    return readAloud(presentLesson(model, question, question.position));
  }
  if (screen === "result" && isAtCaptainsTable(model)) return captainsVerdict(model);
  if (screen !== "voyage" || !voyage) return "";
  if (voyage.island === null) return presentMap(model).text;
  if (earned) return compact([words.NEW_STAR(), earned.opensIsland && words.NEXT_ISLAND_OPEN()]).join(" ");
  return puzzle ? readAloud(presentIsland(model, voyage.island, puzzle)) : "";
}

function sounds(before: Model, after: Model): Sound[] {
  const [was, is] = [puzzlesOf(before), puzzlesOf(after)];
  const solved = !was.puzzle?.solved && is.puzzle?.solved;
  return compact<Sound>([
    solved && (solved.best === is.puzzle?.choice ? "coins" : "plop"),
    is.earned && !was.earned && "win",
    after.question?.yours && after.question.yours !== before.question?.yours && "plop",
  ]);
}

export const PUZZLES: Part = {
  update(model, input) {
    const isOwn = input.type === "link" && input.player === model.player;
    const message = isOwn && input.news.kind === "message" ? input.news.message : null;
    return updateVoyage(updateLesson(model, input, message), input, message);
  },
  show,
  speech,
  sounds,
};
