// Where players' names come from, and the class list on its way in.

import { type Desk, MAX_LIST_NAMES } from "../../generated/protocol";
import * as words from "../../generated/words";
import { byCode } from "../../language";
import type { Model } from "../../model/model";
import { preferences } from "../../model/settings";
import { type Action, compact, opening } from "../../presenters/actions";
import { errorText } from "../../presenters/terms";
import type { ListDraft } from "../model";
import { type DeskDialogView, ordering } from "./parts";

export function namesDialog(model: Model, { name_mode, class_list }: Desk): DeskDialogView {
  const { language } = preferences(model);
  const edit = opening({ kind: "classList" });
  const modes = (["free", "made_up", "list"] as const).map((mode): Action => {
    const isChosen = mode === name_mode;
    // Choosing the list again frees the names of those who are away.
    const choose = isChosen && mode !== "list" ? ordering() : ordering({ t: "set_names", mode, language });
    return {
      label: words.NAME_MODES[mode](),
      about: words.ABOUT_NAME_MODES[mode](),
      picture: ({ free: "hand", made_up: "parrot", list: "map" } as const)[mode],
      isChosen,
      intent: mode === "list" && !class_list.length ? edit : choose,
    };
  });
  const value = words.NAME_COUNT({ count: class_list.length });
  const change: Action = { label: words.CHANGE_LIST(), icon: "pencil", value, intent: edit };
  return { title: words.NAMES(), look: 3, actions: compact([...modes, class_list.length > 0 && change]) };
}

export function classListDialog({ class_list }: Desk, list: ListDraft | null): DeskDialogView {
  const text = list?.source.text ?? class_list.join("\n");
  return { title: words.CLASS_LIST(), picture: "map", listForm: { text, problem: listProblem(list) } };
}

export function listProblem(list: ListDraft | null): string {
  if (!list?.problem) return "";
  return byCode(words.LIST_PROBLEMS, list.problem)?.({ most: MAX_LIST_NAMES }) ?? errorText(list.problem);
}
