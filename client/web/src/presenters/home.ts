// The screens away from any table: the first one, an invitation, and the big screen's list.

import { type Listing, MAX_PLAYERS } from "../generated/protocol";
import * as words from "../generated/words";
import type { Model } from "../model/model";
import {
  type Action,
  askName,
  botsAction,
  compact,
  going,
  learnAction,
  opening,
  openingVoyage,
  pastAction,
  type Question,
  renameAction,
} from "./actions";
import { enterAction } from "./entry";
import { type PiratesView, presentPirates } from "./pirates";
import { ruleSetActions } from "./rule-sets";
import { ruleSet } from "./terms";

export interface HomeView {
  /** For an invitation, the table that the player is on their way to. */
  heading: string | null;
  /** Either the name is asked for, or the remembered one is offered. */
  askName: Question | null;
  stillYou: { text: string; change: Action } | null;
  pirates: PiratesView;
  offer: { text: string; actions: Action[] } | null;
  ways: Action[];
  /** For a game against bots. */
  ruleSets?: Action[];
  more: Action[];
  tables: ListingView[] | null;
}

export interface ListingView {
  code: string;
  status: string;
  names: readonly string[];
  looks?: readonly number[];
  action: Action;
}

export function presentHome(model: Model): HomeView {
  const { knowsGame } = model.settings;
  const name = model.isNameGiven ? model.name : model.settings.name;
  const enter = enterAction(model);
  const learn = learnAction();
  const decline: Action = { label: words.DECLINE_TUTORIAL(), intent: { type: "tutorial", action: "end" } };
  return {
    heading: null,
    askName: name ? null : askName(words.YOUR_NAME(), { type: "rename" }),
    stillYou: name
      ? { text: (model.isNameNew ? words.HELLO : words.STILL_YOU)({ name }), change: renameAction() }
      : null,
    pirates: presentPirates(model),
    offer: knowsGame ? null : { text: words.OFFER_TUTORIAL(), actions: [learn, decline] },
    ways: [
      ...compact([enter]),
      {
        label: words.PLAY_WITH_OTHERS(),
        picture: "boat",
        isMain: true,
        intent: going({ kind: "join", code: null }),
      },
      { ...botsAction(), isMain: true },
    ],
    ruleSets: ruleSetActions(model.settings.rules, (rules) => ({ type: "set", settings: { rules } })),
    more: compact<Action>([
      { label: words.VOYAGE(), picture: "star", intent: openingVoyage(null) },
      knowsGame && learn,
      knowsGame && pastAction(model),
      { label: words.MORE_WAYS(), picture: "spyglass", intent: opening({ kind: "tables" }) },
    ]),
    tables: model.lobby.length ? presentTables(model) : null,
  };
}

/** Nothing but a name stands between an invited player and the table. */
export function presentInvitation(model: Model): HomeView {
  const { goal } = model;
  const label = goal?.kind === "watch" ? words.WATCH() : words.SIT_DOWN();
  return {
    heading: goal && "code" in goal ? `${words.TABLE()} ${goal.code}` : null,
    askName: askName(words.YOUR_NAME(), { type: "rename" }),
    stillYou: null,
    pirates: presentPirates(model),
    offer: null,
    ways: [{ label, picture: "boat", isMain: true, intent: goal && going(goal) }],
    more: [],
    tables: null,
  };
}

export function presentTables({ lobby, isBigScreen }: Model): ListingView[] {
  return lobby.map((table) => {
    const { code, names } = table;
    const kind = !isBigScreen && table.phase !== "playing" && names.length < MAX_PLAYERS ? "join" : "watch";
    const label = kind === "join" ? words.SIT_DOWN() : words.WATCH();
    const action = {
      label,
      name: `${label}: ${code}`,
      isMain: kind === "join",
      intent: going({ kind, code }),
    };
    return { code, names, looks: table.looks, status: `${status(table)} · ${ruleSet(table.rules)}`, action };
  });
}

function status({ names, phase, unattended }: Listing): string {
  if (unattended) return phase === "playing" ? words.TABLE_UNATTENDED() : words.TABLE_DESERTED();
  if (phase === "playing") return words.TABLE_PLAYING();
  return names.length < MAX_PLAYERS
    ? words.SEATS_FREE({ count: MAX_PLAYERS - names.length })
    : words.TABLE_FULL();
}
