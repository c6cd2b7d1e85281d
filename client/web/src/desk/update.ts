// The desk's part of `update`. The rest of the model does its watching, its dialogs and its link.

import {
  type Desk,
  type ErrorMessage,
  type Message,
  TOURNAMENT_CLOCK,
  TOURNAMENT_GRACE,
} from "../generated/protocol";
import { ifOnline, send, withEffect } from "../model/changes";
import { pursueGoal } from "../model/goals";
import type { Input } from "../model/inputs";
import type { Model } from "../model/model";
import { preferences } from "../model/settings";
import { takeTournament } from "../model/tournament";
import { update } from "../model/update";
import { redial } from "../model/visit";
import { askAboutList, editListName, isAboutList, takeListMessage } from "./class-list";
import { type DeskState, withDesk } from "./model";

/** The `ref` of each command whose answer is shown in a dialog. */
const REFS = { record: 9002, names: 9003, stop: 9004, rename: 9005 };

export const EMPTY_DESK: DeskState = {
  overview: null,
  plan: { rounds: 4, clock: TOURNAMENT_CLOCK, grace: TOURNAMENT_GRACE, interval: 0 },
  list: null,
  recordNames: null,
  hasMoreNames: false,
  recordNews: null,
  nameEdit: null,
  isDownloading: false,
  showsTools: false,
  showsHelp: null,
  hasStopped: false,
};

export function updateDesk(previous: Model, input: Input, now: number): Model {
  const message = input.type === "link" && input.news.kind === "message" ? input.news.message : null;
  const refused = message?.t === "error" && takeRefusal({ ...previous, now, effects: [] }, message);
  if (refused) return refused;
  const model = update(previous, input, now);
  return message ? takeMessage(takeListMessage(model, message), message) : followInput(model, input);
}

function followInput(model: Model, input: Input): Model {
  switch (input.type) {
    case "order":
      return ifOnline(model, () =>
        input.commands.reduce<Model>((sent, command) => send(sent, command), { ...model, dialogs: [] }),
      );
    case "plan":
      return model.desk ? withDesk(model, { plan: { ...model.desk.plan, ...input.plan } }) : model;
    case "readList":
    case "rereadList":
    case "useList":
      return ifOnline(model, () => askAboutList(model, input));
    case "editListName":
      return editListName(model, input.key, input.text);
    case "open":
      if (input.dialog.kind === "classList") return withDesk(model, { list: null });
      if (input.dialog.kind !== "recordNames" && input.dialog.kind !== "person") return model;
      return askForNames(withDesk(model, { recordNews: null }));
    case "renamePerson": {
      const nameEdit = { t: "rename", id: input.id, name: input.name } as const;
      return ifOnline(model, () =>
        send(withDesk({ ...model, dialogs: [] }, { nameEdit }), { ...nameEdit, ref: REFS.rename }),
      );
    }
    case "editRecord": {
      const kept = model.dialogs.filter(({ kind }) => kind === "record" || kind === "recordNames");
      const asked: Model = { ...model, dialogs: kept.length ? kept : [{ kind: "recordNews" }] };
      const waiting = withDesk(asked, { nameEdit: input.command, recordNews: null });
      return ifOnline(model, () => send(waiting, { ...input.command, ref: REFS.record }));
    }
    case "download":
      return ifOnline(model, () =>
        send(withDesk({ ...model, dialogs: [] }, { isDownloading: true }), {
          t: "download",
          language: preferences(model).language,
        }),
      );
    case "showAtDesk":
      return withDesk(model, input.shown);
    case "stopServer":
      return ifOnline(model, () => send({ ...model, dialogs: [] }, { t: "stop_server", ref: REFS.stop }));
    case "openTab":
      return withEffect(model, input);
    case "deskKey":
      return withEffect(redial({ ...model, role: { ...model.role, desk: input.key } }), input);
    default:
      return model;
  }
}

const askForNames = (model: Model) => send(model, { t: "standings", ref: REFS.names });

function takeRefusal(model: Model, message: ErrorMessage): Model | null {
  if (isAboutList(message)) return takeListMessage(model, message);
  if (message.ref === REFS.record) return withDesk(model, { recordNews: message });
  const { nameEdit: edit, overview } = model.desk ?? {};
  if (message.ref !== REFS.rename || message.reason !== "taken" || edit?.t !== "rename" || !overview)
    return null;
  const person = [...overview.people, ...overview.removed].find(({ id }) => id === edit.id);
  return person
    ? { ...model, dialogs: [{ kind: "merge", name: person.name, into: edit.name, wasRename: true }] }
    : null;
}

function takeMessage(model: Model, message: Message): Model {
  switch (message.t) {
    case "desk":
      return takeOverview(model, message);
    case "standings":
      if (message.ref !== REFS.names) return model;
      return withDesk(model, {
        recordNames: message.rows.map(({ name }) => name),
        hasMoreNames: !!message.more,
      });
    case "done":
      if (message.ref === REFS.stop) return withDesk(model, { hasStopped: true });
      if (message.ref !== REFS.record) return model;
      return withDesk(model, { recordNews: { games: message.games ?? 0 }, nameEdit: null });
    case "names_changed": {
      if (!model.desk) return model;
      const dialogs = model.dialogs.filter((dialog) => !(message.forgotten && "name" in dialog));
      return askForNames({ ...model, dialogs });
    }
    case "workbook":
      return withEffect(withDesk(model, { isDownloading: false }), { type: "download", url: message.url });
    case "welcome":
    case "error":
      return withDesk(model, { isDownloading: false, hasStopped: false });
    default:
      return model;
  }
}

function takeOverview(model: Model, overview: Desk): Model {
  const { chat, locked, paused, tournament, at } = overview;
  // A desk that opens in the middle of a lesson begins with the teacher's tools.
  const isLesson = !!tournament || locked || paused || overview.name_mode !== "free";
  const showsTools = model.desk?.overview ? model.desk.showsTools : isLesson;
  const told: Model = {
    ...withDesk(model, { overview, showsTools }),
    voted: overview.voted,
    table: at ? model.table : null,
    server: { ...model.server, hasChat: chat },
    deskSettings: { ...model.deskSettings, locked, paused },
  };
  return pursueGoal(takeTournament(told, { t: "tournament", tournament }));
}
