// The whole page as plain values, for the views to draw.

import * as words from "../generated/words";
import type { Model } from "../model/model";
import { screenOf } from "../model/navigation";
import { isMyTurn } from "../model/people";
import { type Action, compact, opening } from "./actions";
import { type Banner, presentBanners } from "./banners";
import { presentDialog } from "./dialogs";
import { languageAction } from "./dialogs/language";
import { pauseAction } from "./dialogs/menu";
import type { DialogView } from "./dialogs/view";
import { type EntryView, presentEntry } from "./entry";
import { type GameView, presentGame, whoseTurn } from "./game";
import { type HomeView, presentHome, presentInvitation } from "./home";
import { type Keys, presentKeys } from "./keys";
import { type Line, presentLog } from "./log";
import { presentResult, type ResultView, resultScreen } from "./result";
import { presentRoom, type RoomView } from "./room";

const LINES_FOR_SCREEN_READERS = 5;

export type ScreenView =
  | { kind: "home"; home: HomeView }
  | { kind: "entry"; entry: EntryView }
  /** These are drawn by the desk's own views. */
  | { kind: "desk" | "tournament" | "billboard" }
  | { kind: "waiting"; text: string }
  /** These are drawn by the parts that are fetched later: see parts.ts. */
  | { kind: "past" | "review" | "tutorial" | "voyage" | "lesson" }
  | { kind: "room"; room: RoomView }
  | { kind: "game"; game: GameView }
  | { kind: "result"; result: ResultView };

export interface AppView {
  title: string;
  code: string | null;
  isBigScreen: boolean;
  tools: Action[];
  screen: ScreenView;
  /** More classes for the screen, where its kind alone does not give its layout. */
  layout?: string;
  banners: Banner[];
  dialog: DialogView | null;
  keys: Keys;
  /** For screen readers: the latest lines, and then whose turn it is. */
  news: Line[];
  prompt: string;
}

/** `address` is the page's own. */
export function presentApp(model: Model, address: URL): AppView {
  const { table } = model;
  const screen = presentScreen(model, address);
  const prompt = table && screen.kind === "game" && isMyTurn(model) ? whoseTurn(model, table.state) : "";
  const story = screen.kind === "game" ? screen.game.story : null;
  return {
    title: compact([prompt, "Tesoro"]).join(" · "),
    code: screen.kind === "entry" ? null : (table?.state.code ?? null),
    isBigScreen: model.isBigScreen,
    tools: presentTools(model),
    ...(screen.kind === "result" ? resultScreen(screen.result) : { screen }),
    banners: presentBanners(model),
    dialog: presentDialog(model, address),
    keys: presentKeys(model),
    news: presentLog(model, LINES_FOR_SCREEN_READERS).lines,
    prompt: prompt && compact([prompt, story?.stopping, story?.advice]).join(" "),
  };
}

function presentScreen(model: Model, address: URL): ScreenView {
  const kind = screenOf(model);
  const { table } = model;
  if (kind === "past" || kind === "review" || kind === "tutorial" || kind === "voyage" || kind === "lesson")
    return { kind };
  if (kind === "home") return { kind, home: presentHome(model) };
  if (kind === "invitation") return { kind: "home", home: presentInvitation(model) };
  if (kind === "entry" && model.tournament) return { kind, entry: presentEntry(model, model.tournament) };
  if (kind === "billboard") return { kind };
  if (kind === "room" && table) return { kind, room: presentRoom(model, table, address) };
  if (kind === "game" && table) return { kind, game: presentGame(model, table, address) };
  if (kind === "result" && table?.outcome)
    return { kind, result: presentResult(model, table, table.outcome, address) };
  return { kind: "waiting", text: words.STARTING() };
}

function presentTools(model: Model): Action[] {
  const { sound } = model.settings;
  const log = model.server.hasChat ? words.CHAT() : words.LOG();
  return compact<Action>([
    pauseAction(model),
    !model.table && languageAction(),
    model.table && !model.isBigScreen && { label: log, icon: "chat", intent: opening({ kind: "log" }) },
    {
      label: words.SOUND(),
      icon: sound ? "sound" : "muted",
      isOn: sound,
      intent: { type: "set", settings: { sound: !sound } },
    },
    { label: words.HOW_TO_PLAY(), icon: "help", intent: opening({ kind: "help" }) },
    { label: words.MENU(), icon: "menu", intent: opening({ kind: "menu" }) },
  ]);
}
