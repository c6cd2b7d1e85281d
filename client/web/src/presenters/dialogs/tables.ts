// The less usual ways to a table.

import * as words from "../../generated/words";
import { tidyCode } from "../../rules/text";
import { type Action, going, opening } from "../actions";
import type { DialogView } from "./view";

const MOST_ECHOED = 20;

export function tablesDialog(): DialogView {
  const actions: Action[] = [
    { label: words.OPEN_TABLE(), icon: "plus", intent: going({ kind: "create", isPrivate: false }) },
    {
      label: words.OPEN_PRIVATE_TABLE(),
      about: words.ABOUT_PRIVATE_TABLE(),
      icon: "lock",
      intent: going({ kind: "create", isPrivate: true }),
    },
    { label: words.JOIN_BY_CODE(), icon: "code", intent: opening({ kind: "code", to: "join" }) },
    { label: words.WATCH_BY_CODE(), icon: "eye", intent: opening({ kind: "code", to: "watch" }) },
  ];
  return { title: words.MORE_WAYS(), actions };
}

export function codeDialog(kind: "join" | "watch"): DialogView {
  const read = (typed: string) => {
    const code = tidyCode(typed);
    return code
      ? going({ kind, code })
      : words.NOT_A_CODE({ typed: [...typed].slice(0, MOST_ECHOED).join("") });
  };
  return {
    title: kind === "join" ? words.JOIN_BY_CODE() : words.WATCH_BY_CODE(),
    question: { label: words.ASK_CODE(), kind: "code", confirm: words.CONFIRM(), read },
  };
}
