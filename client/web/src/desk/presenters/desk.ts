// The desk: its switches, the tables, the people, and beside them the tournament.

import type { IconName } from "../../art/icons";
import type { Desk, DeskPerson } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Model } from "../../model/model";
import { type Action, compact, opening, openingVoyage, sending } from "../../presenters/actions";
import { pirateOf } from "../../presenters/tournament";
import type { DeskState } from "../model";
import { type BoatView, deskBoat, stateOf } from "./boats";
import {
  bigScreen,
  type ConnectionHelpView,
  familyControls,
  presentConnectionHelp,
  presentReach,
  type ReachView,
  showing,
} from "./hosting";
import { byName, forPlayer } from "./parts";
import { presentTournamentPanel, type TournamentPanelView } from "./tournament";

export interface DeskView {
  isFamily: boolean;
  controls: Action[];
  reach: ReachView;
  help: ConnectionHelpView | null;
  isPaused: boolean;
  tablesHeading: string;
  /** Whoever needs the teacher now. */
  calls: Action[];
  tidy: Action | null;
  boats: BoatView[];
  peopleHeading: string;
  people: PersonView[];
  /** The names on the class list that nobody has yet. */
  missing: Action[];
  panel: TournamentPanelView;
}

export interface PersonView {
  id: string;
  name: string;
  pirate: number;
  state: PersonState;
  icon: IconName | null;
  description: string;
  intent: Intent;
}

type PersonState = keyof typeof words.PERSON_STATES;

const ICONS: Partial<Record<PersonState, IconName>> = {
  removed: "close",
  holding_up: "clock",
  away: "moon",
  offered: "again",
  sitting_out: "pause",
  watching: "eye",
  entered: "check",
  not_entered: "help",
};

export function pauseAll({ paused }: Desk): Action {
  const intent = sending({ t: "manage", paused: !paused }, true);
  return paused
    ? { label: words.GO_ON(), icon: "play", isMain: true, intent }
    : { label: words.PAUSE_ALL(), icon: "pause", intent };
}

function teachersControls(overview: Desk): Action[] {
  const { chat, locked } = overview;
  return [
    pauseAll(overview),
    {
      label: words.LOCK_DOOR(),
      icon: "lock",
      isOn: locked,
      intent: sending({ t: "manage", locked: !locked }),
    },
    { label: words.CHAT(), icon: "chat", isOn: chat, intent: sending({ t: "manage", chat: !chat }) },
    { label: words.ASK_THE_CLASS(), icon: "help", intent: openingVoyage(null) },
    { label: words.NAMES(), icon: "pencil", intent: opening({ kind: "names" }) },
    { label: words.RESULTS(), icon: "chart", intent: opening({ kind: "record" }) },
    bigScreen(),
    { label: words.FIRST_VIEW(), icon: "back", intent: showing({ showsTools: false }) },
  ];
}

export function presentDesk(model: Model, desk: DeskState, overview: Desk, address: URL): DeskView {
  const { tables, tournament, people, removed } = overview;
  const away = people.filter((person) => person.away).length;
  const here = people.length + overview.more_people - away;
  const abandoned = tables.some((table) => stateOf(table) === "abandoned");
  return {
    isFamily: !desk.showsTools,
    controls: desk.showsTools ? teachersControls(overview) : familyControls(overview),
    reach: presentReach(desk, overview),
    help: presentConnectionHelp(model, desk, overview, address),
    isPaused: overview.paused,
    tablesHeading: words.TABLE_COUNT({ count: tables.length + overview.more_tables }),
    calls: calls(overview),
    tidy: abandoned
      ? { label: words.CLOSE_ABANDONED(), icon: "close", intent: opening({ kind: "closeAbandoned" }) }
      : null,
    boats: tables.map((table) => deskBoat(table, tournament)),
    peopleHeading: compact([
      words.PEOPLE_HERE({ count: here }),
      away > 0 && words.PEOPLE_AWAY({ count: away }),
      overview.more_people > 0 && words.NOT_LISTED({ count: overview.more_people }),
    ]).join(" · "),
    people: [...byName(people), ...byName(removed)].map((person) => presentPerson(overview, person)),
    missing:
      overview.name_mode === "list"
        ? overview.untaken.map((name) => ({
            ...forPlayer(name, words.NOT_HERE_YET()),
            intent: opening({ kind: "person", name }),
          }))
        : [],
    panel: presentTournamentPanel(model, overview, address, desk.showsTools),
  };
}

export function personState({ removed, tables, tournament }: Desk, person: DeskPerson): PersonState {
  if (removed.some(({ id }) => id === person.id)) return "removed";
  if (person.offered) return "offered";
  if (tables.some(({ held_up_by }) => held_up_by === person.id)) return "holding_up";
  if (person.away) return "away";
  if (person.watching) return "watching";
  if (tournament && tournament.phase !== "over") {
    const entry = tournament.standings.find(({ id }) => id === person.id);
    if (!entry || entry.out === "withdrawn") return "not_entered";
    if (entry.out) return "sitting_out";
    if (tournament.phase === "open" && !person.table) return "entered";
  }
  return person.table ? "seated" : "idle";
}

function presentPerson(overview: Desk, person: DeskPerson): PersonView {
  const { id } = person;
  const name = person.program ? words.NAMED_PROGRAM(person) : person.name;
  const state = personState(overview, person);
  return {
    id,
    name,
    pirate: pirateOf(person),
    state,
    icon: ICONS[state] ?? null,
    description: `${forPlayer(name).name}. ${words.PERSON_STATES[state]()}`,
    intent: opening({ kind: "person", id, name: person.name }),
  };
}

function calls({ people, tables }: Desk): Action[] {
  const claims = people.flatMap(({ name, claims, number }): Action[] => {
    const seat = people.find(({ id }) => id === claims);
    if (!seat) return [];
    const label = words.ASKS_FOR_SEAT({ name, seat: seat.name });
    return [
      {
        ...forPlayer(label),
        value: String(number ?? ""),
        icon: "again",
        intent: opening({ kind: "handOver", id: seat.id }),
      },
    ];
  });
  const slow = tables.flatMap(({ code, seats, held_up_by }): Action[] => {
    const seat = seats.find(({ id }) => id === held_up_by);
    if (!seat) return [];
    const name = `${code}: ${words.IS_HOLDING_UP(seat)}`;
    return [{ label: seat.name, name, icon: "clock", intent: opening({ kind: "deskTable", code }) }];
  });
  return [...claims, ...slow];
}
