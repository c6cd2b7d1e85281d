// The one way in which the model changes. It does no I/O: it lists what is to be done in `effects`.

import type { Command } from "../generated/protocol";
import { FIRST_STEP } from "../generated/step-codes";
import { askWhatNames, hearTrial, openTrial } from "./admission";
import { closeDialog, ifOnline, send, withEffect, withTable } from "./changes";
import { leave, setGoal } from "./goals";
import { addGuest, hearGuestLink, leaveAlone } from "./guests";
import type { Input, LinkNews } from "./inputs";
import { hearOwnLink } from "./link";
import type { Model, Timeout, Tutorial } from "./model";
import { makeMove } from "./moves";
import { askDesk, chooseLook, rename } from "./names";
import { goBack } from "./navigation";
import { finishTurning, showPage, turnCoins } from "./outcome";
import { askForLeaders, askForPage, goToPage, replayPast } from "./past-games";
import { playerFor } from "./people";
import { landDie } from "./table";
import { dropIfOverdue, putAway } from "./tournament";
import { redial } from "./visit";

export function update(previous: Model, input: Input, now: number): Model {
  const model = { ...previous, now, effects: [] };
  switch (input.type) {
    case "link":
      return hear(model, input.player, input.news);
    case "timeout":
      return TIMEOUTS[input.timeout]?.(model) ?? model;
    case "device":
      return { ...model, device: input.device };
    case "set":
      return {
        ...model,
        settings: { ...model.settings, ...input.settings },
        dialogs: model.dialogs.filter(({ kind }) => kind !== "language"),
      };
    case "go":
      return setGoal(model, input.goal, input.orName);
    case "rename":
      return rename(model, input.name, input.player);
    case "look":
      return chooseLook(model, input.look, input.player);
    case "askDesk":
      return askDesk(model, input.name);
    case "password":
      return redial({ ...model, password: input.password, passwordTries: model.passwordTries + 1 });
    case "playHere":
      return withEffect(model, { type: "restart" });
    case "move":
      return makeMove(input.endsPause ? closeDialog(model) : model, input.move, input.endsPause);
    case "send":
      return ifOnline(model, () => command(input.stay ? model : closeDialog(model), input.command));
    case "start":
      return ifOnline(model, () => start(model, input.youngest));
    case "addGuest":
      return ifOnline(model, () => addGuest(model, input));
    case "leave":
      return ifOnline(model, () =>
        input.player === undefined ? leave(model) : leaveAlone(model, input.player),
      );
    case "putTournamentAway":
      return ifOnline(model, () => putAway(model));
    case "skipTurning":
      return finishTurning(model);
    case "tutorial":
      return beginOrEndTutorial(model, input.action);
    case "voyage":
      return { ...model, name: model.name ?? input.orName, voyage: { island: input.island }, dialogs: [] };
    case "show":
      if (model.past && input.page === "review") return replayPast(model, { isReplay: true });
      return showPage({ ...model, past: null }, input.page);
    case "past":
      return goToPage(model, input.page, input.orName);
    case "open":
      if (input.dialog.kind === "name" && model.deskSettings.nameMode !== "free") return askWhatNames(model);
      return {
        ...model,
        dialogs: [...model.dialogs.filter(({ kind }) => kind !== input.dialog.kind), input.dialog],
      };
    case "back":
      return goBack(model);
    default:
      return model;
  }
}

/** Its steps are in later/tutorial.ts. */
function beginOrEndTutorial(model: Model, action: string): Model {
  if (action === "end") return { ...model, tutorial: null, settings: { ...model.settings, knowsGame: true } };
  const tutorial: Tutorial = { step: FIRST_STEP, next: null, lastMove: null, isResting: false };
  return action === "begin" ? { ...model, dialogs: [], tutorial } : model;
}

const TIMEOUTS: Partial<Record<Timeout, (model: Model) => Model>> = {
  tryAgain: openTrial,
  tournamentOverdue: dropIfOverdue,
  askAgain: askForPage,
  askLeaders: askForLeaders,
  dieLanded: landDie,
  rested: (model) => withTable(model, { isResting: false }),
  turnCoins,
  noticeRead: (model) => ({ ...model, notice: null }),
};

function hear(model: Model, player: number, news: LinkNews): Model {
  if (player === model.trial) {
    const isWelcome = news.kind === "message" && news.message.t === "welcome";
    const dialogs = model.dialogs.filter(({ kind }) => kind !== "askDesk");
    return isWelcome ? hearOwnLink({ ...model, player, trial: null, dialogs }, news) : hearTrial(model, news);
  }
  const guest = model.guests.find((candidate) => candidate.player === player);
  if (guest) return hearGuestLink(model, guest, news);
  return player === model.player ? hearOwnLink(model, news) : model;
}

/** If the host is a guest at this device, theirs is the connection that may do everything. */
function command(model: Model, wish: Command): Model {
  const isPersonal = wish.t === "say" || (wish.t === "configure" && wish.paused !== undefined);
  return send(model, wish, isPersonal ? model.player : playerFor(model, model.table?.state.host));
}

function start(model: Model, youngest: string | null): Model {
  if (model.table?.sent) return model;
  const first = model.table?.state.seats.find((seat) => seat.id === youngest)?.id;
  return send(withTable({ ...model, dialogs: [] }, { sent: "start", youngest }), { t: "start", first });
}
