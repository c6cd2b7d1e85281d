// A game in play.

import type { TableState } from "../generated/protocol";
import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Model, Table } from "../model/model";
import { canMove } from "../model/moves";
import { isHost, isMyTurn, isSeated, mySeats } from "../model/people";
import { isMove, isPlaying, lookAt, looksInGame, namesInGame } from "../rules/game";
import type { Action } from "./actions";
import { type CardView, presentCrew } from "./crew";
import { optionAction } from "./dialogs/options";
import { type FaceView, presentGuide } from "./guide";
import { type InviteView, presentInvite } from "./invite";
import { type LogView, line, presentLog } from "./log";
import { aboutStopping, say } from "./remarks";
import { presentScene, type SceneView } from "./scene";
import { nameAt, percent } from "./terms";

const LINES_BESIDE_BOARD = 20;

export interface GameView {
  crew: CardView[];
  scene: SceneView;
  story: StoryView;
  guide: FaceView[];
  controls: ControlsView;
  log: LogView;
  /** On the big screen only. */
  invite: InviteView | null;
}

export interface StoryView {
  look: number;
  turn: string;
  /** When the move's time runs out. */
  deadline: number | null;
  lastMove: string;
  stopping: string;
  /** Null with chances off, and empty when there is nothing to advise on. */
  advice: string | null;
  /** The switch for the chances, for whoever may use it. */
  coach: Action | null;
}

export interface MoveButton {
  intent: Intent | null;
  /** It stays lit through the short rest after a move, when it takes no tap. */
  isOffered: boolean;
  chance: string | null;
}

export interface ControlsView {
  /** Whose colour and shape the die and the buttons take. */
  look: number;
  face: number;
  isRolling: boolean;
  /** Null for a watcher. */
  buttons: { roll: MoveButton; stop: MoveButton } | null;
}

export function presentGame(model: Model, table: Table, address: URL): GameView {
  const { state } = table;
  const names = namesInGame(state);
  // The guide keeps its place while the last move is shown.
  const guided = isPlaying(state) ? state : (table.lastMove?.before ?? state);
  return {
    crew: presentCrew(model, state, true),
    scene: presentScene(state, names, table.lastMove, state.step, looksInGame(state)),
    story: presentStory(model, table),
    guide: presentGuide(guided, names),
    controls: presentControls(model, table),
    log: presentLog(model, LINES_BESIDE_BOARD),
    invite: model.isBigScreen ? presentInvite(model, address) : null,
  };
}

export function whoseTurn(model: Model, state: TableState): string {
  const name = nameAt(namesInGame(state), state.turn);
  if (!isPlaying(state)) return words.CHEST_EMPTY();
  if (!isMyTurn(model)) return words.IS_PLAYING({ name });
  if (mySeats(model).length === 1) return state.may_stop ? words.YOUR_CHOICE() : words.YOUR_TURN();
  return (state.may_stop ? words.NAMED_CHOICE : words.NAMED_TURN)({ name });
}

function presentStory(model: Model, { state, log, deadline }: Table): StoryView {
  const hasChoice = isMyTurn(model) && state.may_stop;
  const latest = log
    .flatMap((entry) => (entry.kind === "event" && entry.event.kind !== "say" ? [entry] : []))
    .at(-1);
  return {
    look: lookAt(looksInGame(state), state.turn),
    turn: whoseTurn(model, state),
    deadline: state.seats[state.turn]?.away ? null : deadline,
    lastMove: latest && isMove(latest.event) ? line(latest).text : words.GOAL(),
    stopping: hasChoice ? say(words.STOP_REMARKS, aboutStopping(state), []) : "",
    advice: state.hints && isSeated(model) ? advice(state, hasChoice) : null,
    coach:
      isHost(model) && !state.paused && !state.seats[state.turn]?.away
        ? { ...optionAction(model, state, "hints"), picture: "parrot" }
        : null,
  };
}

function advice(state: TableState, hasChoice: boolean): string {
  if (!state.odds) return isPlaying(state) ? words.AWAITING_CHANCES() : "";
  return hasChoice ? say(words.ADVICE, state.odds.advice ?? [], namesInGame(state)) : "";
}

function presentControls(model: Model, { state, die, rolling, sent }: Table): ControlsView {
  const button = (move: "roll" | "stop"): MoveButton => {
    const isOffered = isMyTurn(model) && !model.deskSettings.paused && (move === "roll" || state.may_stop);
    const chance = state.odds?.[move];
    return {
      intent: canMove(model, move) ? { type: "move", move } : null,
      isOffered,
      chance: isOffered && typeof chance === "number" ? percent(chance) : null,
    };
  };
  return {
    look: lookAt(looksInGame(state), state.turn),
    face: die,
    isRolling: rolling !== null || sent === "roll",
    buttons: isSeated(model) ? { roll: button("roll"), stop: button("stop") } : null,
  };
}
