// The languages, each in its own name, for whoever cannot read the one that is shown.

import { LANGUAGES } from "../../generated/rows";
import * as words from "../../generated/words";
import type { Model } from "../../model/model";
import { preferences } from "../../model/settings";
import { type Action, opening } from "../actions";
import type { DialogView } from "./view";

export const languageAction = (): Action => ({
  label: words.LANGUAGE(),
  icon: "globe",
  intent: opening({ kind: "language" }),
});

export function languageDialog(model: Model): DialogView {
  const actions = LANGUAGES.map(
    ({ code, label }): Action => ({
      label,
      lang: code,
      isChosen: code === preferences(model).language,
      intent: { type: "set", settings: { language: code } },
    }),
  );
  return { title: words.LANGUAGE(), actions };
}
