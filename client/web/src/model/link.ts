// What the player's own connection brings.

import type { Lobby, Message, Welcome } from "../generated/protocol";
import { DEFAULT_DESK_SETTINGS, nameRefused, takeNotice, tryAgainLater } from "./admission";
import { notify, takeError, withEffect, withTable } from "./changes";
import { arrive, goalRefused, isSittingDownAgain, pursueGoal, withoutTable } from "./goals";
import { seatGuests } from "./guests";
import type { LinkNews } from "./inputs";
import type { Model } from "./model";
import { takeName } from "./names";
import { takeRecord } from "./outcome";
import { askForLeaders, askForPage, refreshPast, takeAnswer } from "./past-games";
import { isSeated } from "./people";
import { landDie, takeDelta, takeSnapshot, wipeNames } from "./table";
import { awaitTournament, beginRound, takeTournament } from "./tournament";
import { redial, resume, savedSeats } from "./visit";

export function hearOwnLink(model: Model, news: LinkNews): Model {
  if (news.kind === "message") return takeAnswer(model, news.message) ?? takeMessage(model, news.message);
  const stopped = { ...withTable(landDie(model), { sent: null }), goal: goalAfterBreak(model) };
  if (news.kind === "offline") return { ...stopped, link: { status: "offline", cause: news.cause } };
  const refused = (cause: string): Model => ({
    ...stopped,
    link: { status: "refused", cause, names: news.names, taken: news.taken },
  });
  if (model.request) return { ...refused(news.cause), request: { refusal: news.cause } };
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
  // A phone's keyboard adds a space after a word. A password may end in one, so it is first tried as typed.
  const trimmed = model.password?.trim();
  if (trimmed && trimmed !== model.password) return redial({ ...stopped, password: trimmed });
  return { ...refused(news.cause), password: null };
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
      return takeLobby({ ...model, request: null }, message);
    case "snapshot":
      return seatGuests(arrive(beginRound(model, takeSnapshot({ ...model, request: null }, message))));
    case "other_table":
      return withTable(model, { other: message.table });
    case "asking":
      return { ...model, request: { number: message.number } };
    case "names_changed":
      return refreshPast(message.forgotten ? wipeNames(model) : model, message.forgotten);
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
  const isOtherServer = model.server.id !== null && id !== model.server.id;
  const welcomed: Model = {
    ...(isOtherServer && model.seatAt ? notify(withoutTable(model), { kind: "seatGone" }) : model),
    passwordTries: 0,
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

  // A phone that slept between games has only to sit down again. By then the server may not know its token.
  const wasFreed = reason === "timed_out" || (!reason && !model.table?.state.tournament);
  if (wasFreed && model.seatAt && (!model.goal || isSittingDownAgain(model))) {
    return pursueGoal({ ...listed, goal: model.goal ?? { kind: "join", code: model.seatAt } });
  }
  const left = withoutTable(listed);
  if (!reason) return pursueGoal(left);
  const hadClaimed = model.table?.state.watchers.some(({ id, claims }) => claims && id === model.id);
  const told = notify(
    left,
    hadClaimed && reason === "kicked" ? { kind: "claimRefused" } : { kind: "sentAway", reason },
  );
  return isSittingDownAgain(model) ? { ...told, goal: null } : pursueGoal(told);
}
