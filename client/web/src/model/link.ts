// What the player's own connection brings.

import type { Lobby, Message, Welcome } from "../generated/protocol";
import { DEFAULT_DESK_SETTINGS, nameRefused, takeName, takeNotice, tryAgainLater } from "./admission";
import { notify, takeError, withEffect, withTable } from "./changes";
import { arrive, goalRefused, pursueGoal } from "./goals";
import { dismissGuests } from "./guests";
import type { LinkNews } from "./inputs";
import type { Model } from "./model";
import { takeRecord } from "./outcome";
import { askForLeaders, askForPage, closePastDuringGame, takeAnswer } from "./past-games";
import { isSeated } from "./people";
import { landDie, takeDelta, takeSnapshot } from "./table";
import { awaitTournament, beginRound, takeTournament } from "./tournament";
import { resume, savedSeats } from "./visit";

export function hearOwnLink(model: Model, news: LinkNews): Model {
  if (news.kind === "message")
    return takeAnswer(model, news.message) ?? closePastDuringGame(takeMessage(model, news.message));
  const stopped = { ...withTable(landDie(model), { sent: null }), goal: goalAfterBreak(model) };
  if (news.kind === "offline") return { ...stopped, link: { status: "offline", cause: news.cause } };
  const refused = (cause: string): Model => ({
    ...stopped,
    link: { status: "refused", cause, names: news.names },
  });
  if (news.cause === "removed" || news.cause === "locked" || news.names) {
    const away = { ...refused(news.cause), table: null, seatAt: null, tournament: null, tutorial: null };
    return tryAgainLater({
      ...away,
      guests: [],
      question: null,
      dialogs: [],
      lobby: [],
      notice: null,
      deskSettings: DEFAULT_DESK_SETTINGS,
    });
  }
  if (news.cause === "bad_version") return withEffect(refused(news.cause), { type: "checkVersion" });
  if (news.cause !== "bad_password") return refused(news.cause);
  return { ...refused(model.password === null ? "needs_password" : news.cause), password: null };
}

/** A watcher whose connection has ended comes back to the lobby, and must ask to watch again. */
function goalAfterBreak(model: Model): Model["goal"] {
  if (model.goal) return { ...model.goal, isAsked: false };
  return model.table && !isSeated(model) ? { kind: "watch", code: model.table.state.code } : null;
}

function takeMessage(model: Model, message: Message): Model {
  switch (message.t) {
    case "welcome":
      return takeWelcome(model, message);
    case "addresses":
      return { ...model, server: { ...model.server, addresses: message.addresses } };
    case "lobby":
      return takeLobby(model, message);
    case "snapshot":
      return arrive(beginRound(model, takeSnapshot(model, message)));
    case "delta":
      return takeDelta(model, message);
    case "record":
      return takeRecord(model, message);
    case "notice":
      return takeNotice(model, message);
    case "question":
      return { ...model, question: message.id ? message : null };
    case "renamed":
      return takeName(model, message.name);
    case "tournament":
      return takeTournament(model, message);
    case "error":
      if (message.code === "entered") return { ...model, goal: null };
      if (message.names) return nameRefused(model, message);
      if (message.code === "name_fixed") return takeError(nameRefused(model, message), message);
      return model.goal?.isAsked ? goalRefused(model, message) : takeError(model, message);
    default:
      return model;
  }
}

function takeWelcome(model: Model, welcome: Welcome): Model {
  const id = welcome.server ?? null;
  const seats = id === model.server.id ? model.otherSeats : savedSeats(model);
  const otherSeats = seats.filter((seat) => seat.server !== id && seat.table);
  const seatHere = seats.find((seat) => seat.server === id);
  if (seatHere) return resume({ ...model, otherSeats }, seatHere);
  const welcomed: Model = {
    ...model,
    link: { status: "online", cause: null },
    id: welcome.id,
    token: welcome.token,
    server: {
      id,
      hasChat: welcome.chat ?? true,
      hasRecord: welcome.record ?? true,
      addresses: welcome.addresses ?? [],
    },
    deskSettings: DEFAULT_DESK_SETTINGS,
    question: null,
    otherSeats,
  };
  const asking = askForLeaders(askForPage(welcomed));
  const named = awaitTournament(welcome.name ? takeName(asking, welcome.name) : asking);
  return model.link.status === "offline" ? withEffect(named, { type: "checkVersion" }) : named;
}

function takeLobby(model: Model, { tables, reason }: Lobby): Model {
  const listed = { ...model, lobby: tables };
  const isWatchingAgain = model.goal?.kind === "watch" && model.goal.code === model.table?.state.code;
  if (isWatchingAgain && !model.seatAt) return pursueGoal(listed);
  if (!model.table && !model.seatAt && !reason) return pursueGoal(listed);

  const left = dismissGuests({ ...listed, table: null, seatAt: null, dialogs: [] });
  // A phone that slept in the waiting room has only to sit down again.
  if (reason === "timed_out" && model.seatAt) {
    return pursueGoal({ ...left, goal: model.goal ?? { kind: "join", code: model.seatAt } });
  }
  if (!reason && !model.seatAt) return pursueGoal(left);
  const wasGoingBack = model.goal?.kind === "join" && model.goal.code === model.seatAt;
  const told = notify(left, reason ? { kind: "sentAway", reason } : { kind: "seatGone" });
  return wasGoingBack ? { ...told, goal: null } : pursueGoal(told);
}
