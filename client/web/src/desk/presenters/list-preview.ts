// A class list as a grid in which to choose, beside the class that the choice gives.

import { type ClassList, LIST_ALPHABETS, MAX_NAME } from "../../generated/protocol";
import * as words from "../../generated/words";
import { byCode } from "../../language";
import type { Intent } from "../../model/inputs";
import { backAction, compact } from "../../presenters/actions";
import { errorText } from "../../presenters/terms";
import { isSameName, tidyName } from "../../rules/text";
import type { ListDraft, ListSource } from "../model";
import { listProblem } from "./names";
import type { DeskDialogView, ListName, ListPreview, Picker } from "./parts";

const rereading = (choice: ListSource): Intent => ({ type: "rereadList", choice });

const toggled = (indexes: readonly number[], index: number) =>
  indexes.includes(index) ? indexes.filter((other) => other !== index) : [...indexes, index];

export function previewDialog(list: ListDraft, understood: ClassList): DeskDialogView {
  const shown = editedNames(list, understood);
  const names = compact(shown.map(({ text }) => tidyName(text)));
  const problem =
    listProblem(list) ||
    (shown.some(({ isWrong }) => isWrong) && words.MEND_NAMES()) ||
    (!names.length && words.NO_NAMES_CHOSEN());
  const { source } = list;
  const doubt = understood.ambiguous && !source.columns && !source.skip && words.LIST_IN_DOUBT();
  return {
    title: words.IS_THIS_YOUR_CLASS(),
    picture: "parrot",
    isWide: true,
    preview: {
      status: {
        text: problem || doubt || words.LIST_IS_READY(),
        tone: problem ? "problem" : doubt ? "doubt" : "sure",
      },
      ...grid(source, understood),
      pickers: compact([
        sheets(source, understood),
        layouts(source, understood),
        alphabets(source, understood),
      ]),
      count: words.NAME_COUNT({ count: names.length }),
      names: shown,
    },
    last: [
      {
        label: words.USE_LIST(),
        icon: "check",
        isMain: true,
        isOffered: !problem,
        intent: problem || list.isWaiting ? null : { type: "useList", names },
      },
      backAction(),
    ],
  };
}

/** What was asked for is marked at once, before the server has answered. */
function grid(source: ListSource, understood: ClassList): Pick<ListPreview, "columns" | "rows"> {
  const cells = understood.grid ?? [];
  const used = source.columns ?? understood.columns ?? [];
  const joined = source.columns || understood.layout === "rows" ? used : [];
  const skip = source.skip ?? understood.skip ?? [];
  const columns = (cells[0] ?? []).map((_, x) => ({
    label: words.COLUMN_NUMBER({ number: x + 1 }),
    name: words.COLUMN_WITH({ number: x + 1, text: cells.find((row) => row[x])?.[x] ?? "" }),
    isChosen: joined.includes(x),
    isUsed: used.includes(x),
    place: joined.length > 1 && joined.includes(x) ? joined.indexOf(x) + 1 : null,
    intent: rereading({ columns: toggled(joined, x) }),
  }));
  const rows = cells.map((row, y) => {
    const text = compact(used.map((x) => row[x])).join(" ") || row.find(Boolean);
    return (
      text && {
        label: String(y + 1),
        name: words.ROW_WITH({ number: y + 1, text }),
        cells: row,
        isChosen: !skip.includes(y),
        intent: rereading({ skip: toggled(skip, y) }),
      }
    );
  });
  return { columns, rows: compact(rows) };
}

function editedNames({ edits }: ListDraft, { names, rows = [], notes }: ClassList): ListName[] {
  const earlier: string[] = [];
  return names.map((given, index) => {
    const key = `${rows[index]} ${given}`;
    const text = edits[key] ?? given;
    const problem = text.trim() && nameProblem(text, earlier);
    earlier.push(tidyName(text) ?? "");
    const change = text === given ? notes.find(({ name }) => name === given) : undefined;
    const note = problem || (change && byCode(words.LIST_NOTES, change.why)?.({ text: change.text })) || "";
    return { key, label: words.NAME_NUMBER({ number: index + 1 }), text, note, isWrong: !!problem };
  });
}

function nameProblem(text: string, others: readonly string[]): string {
  const name = tidyName(text);
  if (name) return others.some((other) => isSameName(name, other)) ? words.NAME_TWICE() : "";
  return [...text.trim()].length > MAX_NAME
    ? words.NAME_TOO_LONG({ count: MAX_NAME })
    : errorText("bad_name");
}

function sheets({ sheet }: ListSource, { sheets: titles = [] }: ClassList): Picker | false {
  const options = titles.map((label, index) => ({
    label,
    isChosen: index === (sheet ?? 0),
    intent: rereading({ sheet: index, layout: null, columns: null, skip: null }),
  }));
  return options.length > 1 && { label: words.SHEET(), options };
}

function layouts(source: ListSource, { layout, columns = [], grid: cells = [] }: ClassList): Picker | false {
  const options = (["rows", "cells"] as const).map((other) => ({
    label: words.LIST_LAYOUTS[other](),
    isChosen: other === layout,
    intent: rereading({ layout: other, columns: null, skip: null }),
  }));
  const mayDiffer = columns.length > 1 && (columns.length === cells[0]?.length || !!source.columns);
  return (layout === "cells" || !!source.layout || mayDiffer) && { label: words.EACH_LINE_HAS(), options };
}

/** Each alphabet is shown by how it spells the file's word on which most of them differ. */
function alphabets({ data }: ListSource, { encoding }: ClassList): Picker | false {
  if (!data || !LIST_ALPHABETS.some((alphabet) => alphabet === encoding)) return false;
  const texts = LIST_ALPHABETS.map((alphabet) => new TextDecoder(alphabet).decode(data));
  // In these encodings a byte is a character, so a word has the same place in each text.
  const spellings = [...(texts[0] ?? "").matchAll(/[A-Za-z\u0080-\uffff]{1,20}/g)].map(
    ({ 0: word, index = 0 }) => texts.map((text) => text.slice(index, index + word.length)),
  );
  const variety = (spelt: string[]) => new Set(spelt).size;
  const telling = spellings.reduce((best, spelt) => (variety(spelt) > variety(best) ? spelt : best), []);
  const options = LIST_ALPHABETS.map((alphabet, index) => ({
    label: (telling[index] ?? "").replace(/\p{Cc}/gu, "\ufffd"),
    about: alphabet,
    name: `${telling[index]} ${alphabet}`,
    isChosen: alphabet === encoding,
    intent: rereading({ encoding: alphabet }),
  }));
  return { label: words.WRONG_LETTERS(), options };
}
