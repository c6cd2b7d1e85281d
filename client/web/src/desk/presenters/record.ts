// The record at the desk: the workbook, and putting its names right.

import { FORGOTTEN } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Dialog, Model } from "../../model/model";
import { type Action, compact, opening, pastAction, type Question } from "../../presenters/actions";
import { errorText } from "../../presenters/terms";
import { tidyName } from "../../rules/text";
import type { DeskState } from "../model";
import { byName, confirming, type DeskDialogView, forPlayer } from "./parts";
import { downloadAction } from "./tournament";

export function recordDialog(model: Model): DeskDialogView {
  if (!model.server.hasRecord) return { title: words.RESULTS(), text: words.KEEPS_NO_RECORD() };
  const actions: Action[] = [
    { ...downloadAction(model), about: words.ABOUT_WORKBOOK() },
    ...compact([pastAction(model)]),
    {
      label: words.RECORD_NAMES(),
      about: words.ABOUT_RECORD_NAMES(),
      icon: "pencil",
      intent: opening({ kind: "recordNames" }),
    },
  ];
  return { title: words.RESULTS(), picture: "coins", actions };
}

function choices({ hasMoreNames }: DeskState, names: readonly string[], next: (name: string) => Dialog) {
  const read = (typed: string) => {
    const name = tidyName(typed);
    return name ? opening(next(name)) : errorText("bad_name");
  };
  const question: Question = { label: words.UNLISTED_NAME(), kind: "name", confirm: words.CONFIRM(), read };
  const searchable = byName(names.map((name) => ({ name }))).map(
    ({ name }): Action => ({ ...forPlayer(name), intent: opening(next(name)) }),
  );
  return { searchable, question: hasMoreNames ? question : undefined };
}

/** Those in the record, at the desk and on the class list. */
export function everyName({ recordNames, overview }: DeskState): string[] {
  const known = overview ? [...overview.people, ...overview.removed].map(({ name }) => name) : [];
  const names = new Set([...(recordNames ?? []), ...known, ...(overview?.class_list ?? [])]);
  return [...names].filter((name) => name !== FORGOTTEN);
}

/** What the last change to a name came to. A second try finishes one that the disk held up. */
export function news({ recordNews, nameEdit }: DeskState): Pick<DeskDialogView, "news" | "last"> {
  if (!recordNews) return { news: "" };
  if ("games" in recordNews) return { news: words.GAMES_CHANGED({ count: recordNews.games }) };
  const { code, files } = recordNews;
  const again = nameEdit && code !== "no_player" && ({ type: "editRecord", command: nameEdit } as const);
  return {
    news: [errorText(code), ...(files ?? [])].join("\n"),
    last: again ? [{ label: words.TRY_AGAIN(), icon: "again", intent: again }] : [],
  };
}

export function recordNamesDialog(desk: DeskState): DeskDialogView {
  const { recordNames } = desk;
  return {
    title: words.RECORD_NAMES(),
    text: recordNames?.length === 0 ? words.NO_GAMES_RECORDED() : words.CHOOSE_A_NAME(),
    ...news(desk),
    ...choices(desk, recordNames ?? [], (name) => ({ kind: "person", name })),
  };
}

export function mergeIntoDialog(desk: DeskState, name: string): DeskDialogView {
  const others = everyName(desk).filter((other) => other !== name);
  return {
    title: `${words.MERGE()}: ${name}`,
    text: words.WHICH_NAME_STAYS(),
    ...choices(desk, others, (into) => ({ kind: "merge", name, into })),
  };
}

export const merging = (name: string, into: string) =>
  ({ type: "editRecord", command: { t: "merge_names", name, into } }) as const;

export function mergeDialog({ name, into, wasRename }: Extract<Dialog, { kind: "merge" }>): DeskDialogView {
  const intent = merging(name, into);
  const text = compact([wasRename && words.NAME_TAKEN(), words.CONFIRM_MERGING({ name, into })]).join(" ");
  return confirming(`${name} → ${into}`, text, {
    label: words.YES_MERGE(),
    icon: "check",
    intent,
  });
}

export function forgetDialog(name: string): DeskDialogView {
  const intent = { type: "editRecord", command: { t: "forget_name", name } } as const;
  return confirming(`${words.FORGET_NAME()}: ${name}`, words.CONFIRM_FORGETTING(), {
    label: words.YES_FORGET(),
    icon: "close",
    intent,
  });
}
