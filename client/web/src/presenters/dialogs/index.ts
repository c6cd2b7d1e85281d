// The dialog on top.

import * as words from "../../generated/words";
import { isTurnedAway } from "../../model/admission";
import type { Dialog, Link, Model, Table } from "../../model/model";
import { askName } from "../actions";
import { withdrawDialog } from "../entry";
import { presentInvite } from "../invite";
import { presentLog } from "../log";
import { errorText } from "../terms";
import { pickNameDialog, turnedAwayDialog } from "./admission";
import { helpDialog } from "./help";
import { languageDialog } from "./language";
import { leaveDialog, otherTableDialog } from "./leaving";
import { menuDialog } from "./menu";
import { optionDialog, optionsDialog } from "./options";
import { botsDialog, kickDialog, reseatDialog, youngestDialog } from "./people";
import { codeDialog, tablesDialog } from "./tables";
import type { DialogView } from "./view";

/** A longer one might not fit in a frame. */
const LONGEST_PASSWORD = 1000;

export function presentDialog(model: Model, address: URL): DialogView | null {
  if (isTurnedAway(model)) return turnedAwayDialog(model);
  if (model.link.status === "refused") return refusedDialog(model.link);
  const dialog = model.dialogs.at(-1);
  switch (dialog?.kind) {
    case undefined:
      return null;
    case "menu":
      return menuDialog(model);
    case "language":
      return languageDialog(model);
    case "help":
      return helpDialog(model);
    case "name":
      return { title: words.ASK_NAME(), question: askName(words.YOUR_NAME(), "rename", model.name ?? "") };
    case "pickName":
      return pickNameDialog(dialog.names);
    case "withdraw":
      return withdrawDialog();
    case "tables":
      return tablesDialog();
    case "code":
      return codeDialog(dialog.to);
    case "invite":
      return { title: words.INVITE(), invite: presentInvite(model, address) };
    default:
      return model.table && dialog ? tableDialog(model, model.table, dialog) : null;
  }
}

function tableDialog(model: Model, { state }: Table, dialog: Dialog): DialogView | null {
  switch (dialog.kind) {
    case "log":
      return { title: model.server.hasChat ? words.CHAT() : words.LOG(), log: presentLog(model, Infinity) };
    case "options":
      return optionsDialog(model, state);
    case "option":
      return optionDialog(state, dialog.name);
    case "bots":
      return botsDialog();
    case "guest":
      return {
        title: words.ADD_GUEST(),
        text: words.WHO_ELSE_PLAYS(),
        question: askName(words.NAME(), "addGuest"),
      };
    case "youngest":
      return youngestDialog(state);
    case "kick":
      return kickDialog(model, state);
    case "reseat":
      return reseatDialog(state);
    case "leave":
      return leaveDialog(model, state);
    case "elsewhere":
      return otherTableDialog(state, dialog.goal);
    default:
      return null;
  }
}

function refusedDialog({ cause }: Link): DialogView {
  const text = cause === "needs_password" ? words.NEEDS_PASSWORD() : errorText(cause ?? "");
  if (cause === "needs_password" || cause === "bad_password") {
    const read = (password: string) => {
      return password && password.length <= LONGEST_PASSWORD
        ? ({ type: "password", password } as const)
        : errorText("bad_password");
    };
    const question = { label: words.PASSWORD(), kind: "password", confirm: words.CONFIRM(), read } as const;
    return { title: words.AHOY(), text, question, isForced: true };
  }
  const [title, label] =
    cause === "replaced" ? [words.AHOY(), words.PLAY_HERE()] : [words.DISCONNECTED(), words.TRY_AGAIN()];
  return {
    title,
    text,
    actions: [{ label, picture: "die", isMain: true, intent: { type: "playHere" } }],
    isForced: true,
  };
}
