// The whole page, with the desk or the tournament's big screen in place of the ordinary screen.

import * as words from "../../generated/words";
import type { Model } from "../../model/model";
import { compact } from "../../presenters/actions";
import { type AppView, presentApp } from "../../presenters/app";
import { type BigScreenView, presentBigScreen } from "./big-screen";
import { type BillboardView, presentBillboard } from "./billboard";
import { type DeskView, pauseAll, presentDesk } from "./desk";
import { presentDeskDialog } from "./dialogs";
import type { DeskDialogView } from "./parts";
import { requestBanners } from "./requests";

export interface DeskAppView {
  app: AppView;
  desk?: DeskView;
  bigScreen?: BigScreenView;
  billboard?: BillboardView;
  dialog?: DeskDialogView | null;
}

export function presentDeskApp(model: Model, address: URL): DeskAppView {
  const app = presentApp(model, address);
  const { desk, table, tournament } = model;
  const isElsewhere = ["past", "voyage", "lesson"].includes(app.screen.kind);
  if (!desk) {
    if (!tournament || table || isElsewhere)
      return { app, billboard: presentBillboard(model, app.screen, address) };
    const bigScreen = presentBigScreen(model, tournament, address);
    return { app: { ...app, screen: { kind: "tournament" } }, bigScreen };
  }

  const dialog = presentDeskDialog(model, desk);
  const { overview } = desk;
  const pause = overview && pauseAll(overview);
  const framed: AppView = {
    ...app,
    title: `${words.DESK()} · Tesoro`,
    isBigScreen: false,
    banners: [...app.banners, ...(overview ? requestBanners(overview) : [])],
    dialog: dialog ?? app.dialog,
    keys: { ...app.keys, KeyP: pause?.intent },
  };
  if (desk.hasStopped) {
    return {
      app: { ...framed, banners: [], dialog: null, screen: { kind: "waiting", text: words.HAS_STOPPED() } },
    };
  }
  if (!overview) return { app: { ...framed, screen: { kind: "waiting", text: words.DESK() } }, dialog };
  if (isElsewhere) return { app: framed, dialog };
  if (table)
    return { app: watching({ ...framed, keys: { ...framed.keys, Escape: { type: "leave" } } }), dialog };
  // The desk shows a pause in its own way, and a banner would cover its tables.
  const banners = framed.banners.filter(({ key }) => key !== "all-paused");
  return {
    app: {
      ...framed,
      banners,
      layout: overview.tables.length ? "" : "no-tables",
      tools: app.tools.filter(({ icon }) => icon === "globe" || icon === "menu"),
      screen: { kind: "desk" },
    },
    desk: presentDesk(model, desk, overview, address),
    dialog,
  };
}

/** The desk sees a table's log, chat included, where a big screen shows how to join. */
function watching(app: AppView): AppView {
  const { screen } = app;
  const back = {
    label: words.BACK_TO_DESK(),
    icon: "back",
    isMain: true,
    intent: { type: "leave" },
  } as const;
  const log = {
    label: words.LOG(),
    icon: "chat",
    intent: { type: "open", dialog: { kind: "log" } },
  } as const;
  const tools = compact([back, log, app.tools.at(-1)]);
  if (screen.kind === "game")
    return { ...app, tools, screen: { ...screen, game: { ...screen.game, invite: null } } };
  if (screen.kind !== "result") return { ...app, tools };
  return {
    ...app,
    tools,
    screen: { ...screen, result: { ...screen.result, invite: null, actions: [back] } },
  };
}
