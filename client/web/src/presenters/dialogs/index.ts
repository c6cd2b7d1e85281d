// The dialog on top.

import * as words from "../../generated/words";
import { isTurnedAway } from "../../model/admission";
import type { Dialog, Model, Table } from "../../model/model";
import { withdrawDialog } from "../entry";
import { linkToGame, presentInvite } from "../invite";
import { presentLog } from "../log";
import { errorText } from "../terms";
import { pickNameDialog, requestDialog, turnedAwayDialog } from "./admission";
import { helpDialog } from "./help";
import { languageDialog } from "./language";
import { leaveDialog, otherTableDialog } from "./leaving";
import { menuDialog } from "./menu";
import { forgottenDialog, guestDialog, nameDialog, newGuestDialog } from "./names";
import { coachDialog, endPauseDialog, optionDialog, optionsDialog } from "./options";
import { botsDialog, kickDialog, reseatDialog, youngestDialog } from "./people";
import { codeDialog, tablesDialog } from "./tables";
import type { DialogView } from "./view";

/** A longer one might not fit in a frame. */
const LONGEST_PASSWORD = 1000;

export function presentDialog(model: Model, address: URL): DialogView | null {
  if (model.request) return requestDialog(model.request);
  if (isTurnedAway(model)) return turnedAwayDialog(model);
  if (model.link.status === "refused") return refusedDialog(model);
  const dialog = model.dialogs.at(-1);
  const forgotten = dialog?.kind !== "pickName" && forgottenDialog(model);
  if (forgotten) return forgotten;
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
      return nameDialog(model);
    case "gameLink": {
      const page = model.past?.page;
      return page?.kind === "game"
        ? { title: words.LINK_TO_GAME(), link: linkToGame(model, address, page.commit) }
        : null;
    }
    case "pickName":
      return pickNameDialog(model, dialog.names);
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
    case "guest": {
      const guest = model.guests.find(({ player }) => player === dialog.player);
      return guest ? guestDialog(model, guest) : newGuestDialog(state, dialog.look);
    }
    case "coach":
      return coachDialog();
    case "endPause":
      return endPauseDialog(dialog.move);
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

function refusedDialog({ link: { cause }, passwordTries }: Model): DialogView {
  if (cause === "bad_password") {
    const read = (password: string) => {
      return password && password.length <= LONGEST_PASSWORD
        ? ({ type: "password", password } as const)
        : errorText("bad_password");
    };
    const problem = passwordTries ? `${errorText(cause)} ${words.WRONG_TRIES({ count: passwordTries })}` : "";
    const question = {
      label: words.PASSWORD(),
      kind: "password",
      problem,
      confirm: words.CONFIRM(),
      read,
    } as const;
    return { title: words.AHOY(), text: words.NEEDS_PASSWORD(), question, isForced: true };
  }
  const [title, label] =
    cause === "replaced" ? [words.AHOY(), words.PLAY_HERE()] : [words.DISCONNECTED(), words.TRY_AGAIN()];
  return {
    title,
    text: errorText(cause ?? ""),
    actions: [{ label, picture: "die", isMain: true, intent: { type: "playHere" } }],
    isForced: true,
  };
}
