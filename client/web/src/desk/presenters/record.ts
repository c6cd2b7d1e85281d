// The record at the desk: the workbook, and putting its names right.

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

export function recordNamesDialog(desk: DeskState): DeskDialogView {
  const { recordNames, recordNews } = desk;
  const news = !recordNews
    ? ""
    : "error" in recordNews
      ? errorText(recordNews.error)
      : words.GAMES_CHANGED({ count: recordNews.games });
  return {
    title: words.RECORD_NAMES(),
    text: recordNames?.length === 0 ? words.NO_GAMES_RECORDED() : words.CHOOSE_A_NAME(),
    news,
    ...choices(desk, recordNames ?? [], (name) => ({ kind: "recordName", name })),
  };
}

export function recordNameDialog(name: string): DeskDialogView {
  const actions: Action[] = [
    {
      label: words.MERGE(),
      about: words.ABOUT_MERGING(),
      icon: "plus",
      intent: opening({ kind: "mergeInto", name }),
    },
    { label: words.FORGET_NAME(), icon: "close", intent: opening({ kind: "forget", name }) },
  ];
  return { title: name, actions };
}

export function mergeIntoDialog(desk: DeskState, name: string): DeskDialogView {
  const others = (desk.recordNames ?? []).filter((other) => other !== name);
  return {
    title: `${words.MERGE()}: ${name}`,
    text: words.WHICH_NAME_STAYS(),
    ...choices(desk, others, (into) => ({ kind: "merge", name, into })),
  };
}

export function mergeDialog(name: string, into: string): DeskDialogView {
  const intent = { type: "editRecord", command: { t: "merge_names", name, into } } as const;
  return confirming(`${name} → ${into}`, words.CONFIRM_MERGING({ name, into }), {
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
