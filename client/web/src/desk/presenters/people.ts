// The dialogs about one person, and about one table.

import { type Desk, type DeskPerson, type DeskTable, FORGOTTEN } from "../../generated/protocol";
import * as words from "../../generated/words";
import { type Action, compact, going, opening } from "../../presenters/actions";
import { capitalised, errorText, ruleSet } from "../../presenters/terms";
import { pirateOf } from "../../presenters/tournament";
import { isSameName, tidyName } from "../../rules/text";
import type { DeskState } from "../model";
import { stateOf } from "./boats";
import { personState } from "./desk";
import { byName, confirming, type DeskDialogView, forPlayer, ordering } from "./parts";
import { everyName, merging } from "./record";

const watch = (code: string): Action => ({
  label: words.WATCH_TABLE({ code }),
  icon: "eye",
  intent: going({ kind: "watch", code }),
});

function nameActions(name: string, id?: string): Action[] {
  const rename: Action = {
    label: words.RENAME(),
    icon: "pencil",
    intent: opening({ kind: "renamePerson", id, name }),
  };
  if (name === FORGOTTEN) return id ? [rename] : [];
  return [
    rename,
    {
      label: words.MERGE(),
      about: words.ABOUT_MERGING(),
      icon: "plus",
      intent: opening({ kind: "mergeInto", name }),
    },
    { label: words.FORGET_NAME(), icon: "close", intent: opening({ kind: "forget", name }) },
  ];
}

/** For someone who is only on the class list or in the record. */
export function absentDialog({ name_mode, untaken }: Desk, name: string): DeskDialogView {
  const text =
    name_mode === "list" && untaken.includes(name) ? words.NOT_HERE_YET() : words.PERSON_STATES.away();
  return { title: name, text, actions: nameActions(name) };
}

export function personDialog(overview: Desk, person: DeskPerson): DeskDialogView {
  const { id, name, table, away } = person;
  const { tournament } = overview;
  const state = personState(overview, person);
  const states = compact([state, away && state === "holding_up" && ("away" as const)]);
  const heading = {
    title: name,
    look: pirateOf(person),
    text: states.map((each) => words.PERSON_STATES[each]()).join(" "),
  };
  if (state === "removed") {
    const intent = ordering({ t: "let_back", id });
    return {
      ...heading,
      actions: [{ label: words.LET_BACK(), icon: "check", isMain: true, intent }, ...nameActions(name, id)],
    };
  }
  const entry = tournament?.phase !== "over" && tournament?.standings.find((entrant) => entrant.id === id);
  const sitOut: Action | false = !!entry &&
    entry.out !== "withdrawn" && {
      label: entry.out ? words.BRING_BACK() : words.SIT_OUT(),
      about: words.FROM_NEXT_ROUND(),
      icon: entry.out ? "play" : "pause",
      intent: ordering({ t: "sit_out", id, out: !entry.out }),
    };
  const actions = compact<Action>([
    table && watch(table),
    away && { label: words.HAND_OVER(), icon: "again", intent: opening({ kind: "handOver", id }) },
    sitOut,
    { label: words.REMOVE(), icon: "door", intent: opening({ kind: "remove", id }) },
    ...nameActions(name, id),
  ]);
  return { ...heading, actions };
}

/** The games of someone with no `id` are renamed by merging them into the new name. */
export function renameDialog(desk: DeskState, { id, name }: { id?: string; name: string }): DeskDialogView {
  const read = (typed: string) => {
    const into = tidyName(typed);
    if (!into) return errorText("bad_name");
    if (id) return { type: "renamePerson", id, name: into } as const;
    const isTaken =
      desk.hasMoreNames || everyName(desk).some((each) => each !== name && isSameName(each, into));
    return isTaken ? opening({ kind: "merge", name, into, wasRename: true }) : merging(name, into);
  };
  const question = {
    label: words.NEW_NAME(),
    kind: "name",
    value: name,
    confirm: words.CONFIRM(),
    read,
  } as const;
  return { title: words.RENAME(), text: id ? words.ABOUT_RENAMING() : "", question };
}

export function removeDialog({ locked }: Desk, { id, name }: DeskPerson): DeskDialogView {
  const remove = { t: "remove", id } as const;
  const answers = compact<Action>([
    { label: words.REMOVE(), icon: "door", intent: ordering(remove) },
    !locked && {
      label: words.REMOVE_AND_LOCK(),
      about: words.ABOUT_REMOVING_AND_LOCKING(),
      icon: "lock",
      intent: ordering({ t: "manage", locked: true }, remove),
    },
  ]);
  return confirming(`${words.REMOVE()}: ${name}`, words.ABOUT_REMOVING(), ...answers);
}

export function handOverDialog({ people, tournament }: Desk, person: DeskPerson): DeskDialogView {
  const { id, name } = person;
  const hasPlayed = (to: string) =>
    tournament?.standings.some((entrant) => entrant.id === to && entrant.games > 0);
  const free = byName(people).filter((to) => !to.away && (!to.table || to.watching) && !hasPlayed(to.id));
  const give = (to: DeskPerson): Action => ({
    ...forPlayer(to.name),
    look: pirateOf(to),
    value: to.claims === id ? String(to.number ?? "") : "",
    isMain: to.claims === id,
    intent: ordering({ t: "hand_over", id, to: to.id }),
  });
  return {
    title: words.HAND_OVER(),
    look: pirateOf(person),
    text: `${words.ABOUT_HANDING_OVER({ name })} ${words.HOW_TO_ASK()}`,
    actions: free.filter((to) => to.claims === id).map(give),
    searchable: free.filter((to) => to.claims !== id).map(give),
  };
}

export function tableDialog(table: DeskTable): DeskDialogView {
  const { code, seats, held_up_by } = table;
  const players = seats.flatMap(({ id, name, bot, away, look }): Action[] => {
    const about =
      id === held_up_by ? words.PERSON_STATES.holding_up() : away ? words.PERSON_STATES.away() : "";
    return bot
      ? []
      : [{ ...forPlayer(name, about), look: look ?? 0, intent: opening({ kind: "person", id, name }) }];
  });
  const end: Action =
    table.in_tournament && table.phase === "playing"
      ? {
          label: words.FINISH_TABLE(),
          about: words.ABOUT_FINISHING_TABLE(),
          icon: "skip",
          intent: ordering({ t: "finish_table", code }),
        }
      : { label: words.CLOSE_TABLE(), icon: "close", intent: opening({ kind: "closeTable", code }) };
  return {
    title: `${words.TABLE()} ${code}`,
    picture: "boat",
    text: `${capitalised(words.TABLE_STATES[stateOf(table)]())} · ${ruleSet(table.rules)}`,
    actions: [{ ...watch(code), isMain: true }, ...players, end],
  };
}

export function closeTableDialog({ code }: DeskTable): DeskDialogView {
  const close: Action = {
    label: words.CLOSE_TABLE(),
    icon: "close",
    intent: ordering({ t: "close_table", code }),
  };
  return confirming(`${words.CLOSE_TABLE()}: ${code}`, words.ABOUT_CLOSING(), close);
}

export function closeAbandonedDialog(): DeskDialogView {
  const close: Action = {
    label: words.CLOSE_ABANDONED(),
    icon: "close",
    intent: ordering({ t: "close_abandoned" }),
  };
  return confirming(words.CLOSE_ABANDONED(), words.ABOUT_CLOSING_ABANDONED(), close);
}
