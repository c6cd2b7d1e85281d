// The dialog on top at the desk. One whose person or table has gone says so.

import type { Desk } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Dialog, Model } from "../../model/model";
import { errorText } from "../../presenters/terms";
import { isSameName } from "../../rules/text";
import { keyIn } from "../key";
import type { DeskState } from "../model";
import { stopDialog } from "./hosting";
import { previewDialog } from "./list-preview";
import { classListDialog, namesDialog } from "./names";
import type { DeskDialogView } from "./parts";
import * as people from "./people";
import * as record from "./record";
import * as running from "./tournament";

/** A longer one might not fit in a frame. */
const LONGEST_KEY = 1000;

export function presentDeskDialog(model: Model, desk: DeskState): DeskDialogView | null {
  const { status, cause } = model.link;
  if (status === "refused") return cause === "bad_key" || cause === "needs_key" ? keyDialog(cause) : null;
  const dialog = model.dialogs.at(-1);
  if (!dialog || !desk.overview) return null;
  const view = dialogFor(model, desk, desk.overview, dialog);
  return view === undefined ? { title: words.DESK(), text: words.NO_LONGER_HERE() } : view;
}

/** Null for a dialog that is not the desk's own. */
function dialogFor(
  model: Model,
  desk: DeskState,
  overview: Desk,
  dialog: Dialog,
): DeskDialogView | null | undefined {
  const tournament = overview.tournament ?? undefined;
  const known = [...overview.people, ...overview.removed];
  const person = known.find(({ id, name }) =>
    "id" in dialog && dialog.id ? id === dialog.id : "name" in dialog && isSameName(name, dialog.name),
  );
  const table = overview.tables.find(({ code }) => "code" in dialog && code === dialog.code);
  switch (dialog.kind) {
    case "person":
      return person ? people.personDialog(overview, person) : people.absentDialog(overview, dialog.name);
    case "renamePerson":
      return people.renameDialog(desk, person ?? { name: dialog.name });
    case "remove":
      return person && people.removeDialog(overview, person);
    case "handOver":
      return person && people.handOverDialog(overview, person);
    case "deskTable":
      return table && people.tableDialog(table);
    case "closeTable":
      return table && people.closeTableDialog(table);
    case "closeAbandoned":
      return people.closeAbandonedDialog();
    case "stopServer":
      return stopDialog();
    case "names":
      return namesDialog(model, overview);
    case "classList":
      return classListDialog(overview, desk.list);
    case "listPreview":
      return desk.list?.understood ? previewDialog(desk.list, desk.list.understood) : undefined;
    case "newTournament":
      return running.newTournamentDialog(desk.plan, model.settings.rules);
    case "tournament":
      return tournament && running.tournamentDialog(tournament);
    case "finishRound":
      return running.finishRoundDialog();
    case "endTournament":
      return tournament && running.endTournamentDialog(tournament);
    case "record":
      return record.recordDialog(model);
    case "recordNames":
      return record.recordNamesDialog(desk);
    case "recordNews":
      return { title: words.NAMES(), ...record.news(desk) };
    case "mergeInto":
      return record.mergeIntoDialog(desk, dialog.name);
    case "merge":
      return record.mergeDialog(dialog);
    case "forget":
      return record.forgetDialog(dialog.name);
    default:
      return null;
  }
}

function keyDialog(cause: string): DeskDialogView {
  const read = (typed: string) => {
    const key = keyIn(typed);
    return key && key.length <= LONGEST_KEY ? ({ type: "deskKey", key } as const) : errorText("bad_key");
  };
  return {
    title: words.DESK(),
    picture: "parrot",
    text: cause === "bad_key" ? errorText(cause) : words.NEEDS_KEY(),
    question: { label: words.DESK_KEY(), kind: "password", confirm: words.CONFIRM(), read },
    isForced: true,
  };
}
