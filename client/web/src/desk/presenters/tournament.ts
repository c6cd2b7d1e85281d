// Running a tournament from the desk: the panel, and its dialogs.

import { type Desk, MAX_ROUNDS, MIN_PLAYERS, type Tournament } from "../../generated/protocol";
import type { RuleSet } from "../../generated/rows";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Model } from "../../model/model";
import { type Action, compact, opening, sending } from "../../presenters/actions";
import { type InviteView, presentInvite } from "../../presenters/invite";
import { ruleSetActions } from "../../presenters/rule-sets";
import { capitalised, ruleSet, timeLimit } from "../../presenters/terms";
import {
  bestChoices,
  type LeaderView,
  phaseText,
  presentLeaders,
  presentRounds,
  type RoundsView,
} from "../../presenters/tournament";
import { range } from "../../rules/game";
import type { Plan } from "../model";
import { confirming, type DeskDialogView, ordering } from "./parts";

export interface TournamentPanelView {
  heading: string;
  options: Action | null;
  rounds: RoundsView | null;
  text: string;
  nextAt: number | null;
  invite: InviteView | null;
  actions: Action[];
  standings: (LeaderView & { intent: Intent })[];
}

const USUAL = { clock: [10, 20, 30, 60, 0], grace: [10, 30, 60, 0], interval: [0, 15, 30, 60] };

const canStart = ({ standings }: Tournament) => standings.filter(({ out }) => !out).length >= MIN_PLAYERS;

export function downloadAction({ desk }: Model): Action {
  const label = desk?.isDownloading ? words.WRITING_WORKBOOK() : words.DOWNLOAD_WORKBOOK();
  return { label, icon: "download", intent: desk?.isDownloading ? null : { type: "download" } };
}

const newTournament = (): Action => ({
  label: words.NEW_TOURNAMENT(),
  picture: "trophy",
  intent: opening({ kind: "newTournament" }),
});

export function presentTournamentPanel(
  model: Model,
  { tournament }: Desk,
  address: URL,
  showsTools: boolean,
): TournamentPanelView {
  if (!tournament) {
    return {
      heading: showsTools ? words.DESK() : words.IS_RUNNING(),
      options: null,
      rounds: null,
      text: showsTools ? words.HOW_TO_BEGIN() : "",
      nextAt: null,
      invite: presentInvite(model, address),
      actions: showsTools ? [{ ...newTournament(), isMain: true }] : [],
      standings: [],
    };
  }
  const { phase, code, standings } = tournament;
  const leaders = phase === "open" ? [] : presentLeaders(standings);
  return {
    heading: tournamentHeading(tournament),
    options: { label: words.TOURNAMENT_OPTIONS(), icon: "options", intent: opening({ kind: "tournament" }) },
    rounds: presentRounds(tournament),
    text: phase === "over" ? bestChoices(tournament) : progress(tournament),
    nextAt: model.tournament?.nextAt ?? null,
    invite: phase === "open" ? presentInvite(model, address, code) : null,
    actions: nextSteps(model, tournament),
    standings: leaders.map((row, index) => ({
      ...row,
      intent: opening({ kind: "person", id: row.id, name: standings[index]?.name ?? "" }),
    })),
  };
}

export function tournamentHeading(tournament: Tournament): string {
  if (tournament.phase === "open") return words.TOURNAMENT();
  return tournament.phase === "playing" ? words.ROUND_OF(tournament) : phaseText(tournament);
}

export function progress(tournament: Tournament): string {
  const { phase, entrants, tables = [], playing } = tournament;
  if (phase === "playing")
    return words.TABLES_FINISHED({ done: tables.length - playing, count: tables.length });
  return entrants ? words.ENTRANTS({ count: entrants }) : words.NOBODY_ENTERED();
}

function nextSteps(model: Model, tournament: Tournament): Action[] {
  const { phase, round } = tournament;
  if (phase === "over")
    return compact([model.server.hasRecord && { ...downloadAction(model), isMain: true }, newTournament()]);
  if (phase === "playing")
    return [{ label: words.FINISH_ROUND(), icon: "skip", intent: opening({ kind: "finishRound" }) }];
  const isReady = canStart(tournament);
  const label = isReady ? words.START_ROUND({ round: round + 1 }) : words.START_NEEDS_TWO();
  return [{ label, picture: "die", isMain: true, intent: isReady ? ordering({ t: "next_round" }) : null }];
}

function picker<T>(
  label: string,
  values: readonly T[],
  chosen: T,
  say: (value: T) => string,
  choose: (value: T) => Intent,
) {
  const options = values.map(
    (value): Action => ({ label: say(value), isChosen: value === chosen, intent: choose(value) }),
  );
  return { label, options };
}

function intervalPicker(chosen: number, choose: (interval: number) => Intent) {
  const say = (seconds: number) =>
    seconds ? words.AFTER_TIME({ time: timeLimit(seconds) }) : words.WHEN_I_SAY();
  return picker(words.NEXT_ROUND_STARTS(), [...new Set([...USUAL.interval, chosen])], chosen, say, choose);
}

export function newTournamentDialog(plan: Plan, rules: RuleSet): DeskDialogView {
  const planning = (changes: Partial<Plan>): Intent => ({ type: "plan", plan: changes });
  const time = (option: "clock" | "grace") =>
    picker(words.OPTIONS[option](), USUAL[option], plan[option], timeLimit, (seconds) =>
      planning({ [option]: seconds }),
    );
  const counts = range(MAX_ROUNDS).map((index) => index + 1);
  return {
    title: words.NEW_TOURNAMENT(),
    picture: "map",
    pickers: [
      picker(words.HOW_MANY_ROUNDS(), counts, plan.rounds, String, (rounds) => planning({ rounds })),
      {
        label: words.OPTIONS.rules(),
        options: ruleSetActions(rules, (rules) => ({ type: "set", settings: { rules } })),
      },
      time("clock"),
      time("grace"),
      intervalPicker(plan.interval, (interval) => planning({ interval })),
    ],
    last: [
      {
        label: words.OPEN_TOURNAMENT(),
        picture: "trophy",
        isMain: true,
        intent: ordering({ t: "new_tournament", ...plan, rules }),
      },
    ],
  };
}

export function tournamentDialog({
  phase,
  rounds,
  rules,
  clock,
  grace,
  interval,
}: Tournament): DeskDialogView {
  const isOver = phase === "over";
  const end = phase === "open" ? words.CANCEL_TOURNAMENT() : words.END_TOURNAMENT();
  return {
    title: words.TOURNAMENT_OPTIONS(),
    picture: "trophy",
    text: [
      words.ROUNDS({ count: rounds }),
      capitalised(ruleSet(rules)),
      `${words.OPTIONS.clock()}: ${timeLimit(clock)}`,
      `${words.OPTIONS.grace()}: ${timeLimit(grace)}`,
    ].join(" · "),
    pickers: isOver
      ? []
      : [intervalPicker(interval, (interval) => sending({ t: "set_interval", interval }, true))],
    last: compact<Action>([
      rounds < MAX_ROUNDS && { label: words.ADD_ROUND(), icon: "plus", intent: ordering({ t: "add_round" }) },
      isOver
        ? {
            label: words.CLEAR_TOURNAMENT(),
            about: words.ABOUT_CLEARING(),
            icon: "close",
            intent: ordering({ t: "clear_tournament" }),
          }
        : { label: end, icon: "flag", intent: opening({ kind: "endTournament" }) },
    ]),
  };
}

export function finishRoundDialog(): DeskDialogView {
  const finish: Action = {
    label: words.FINISH_ROUND(),
    icon: "skip",
    intent: ordering({ t: "finish_table" }),
  };
  return confirming(words.FINISH_ROUND(), words.ABOUT_FINISHING_ROUND(), finish);
}

export function endTournamentDialog({ phase }: Tournament): DeskDialogView {
  const [label, text] =
    phase === "open"
      ? [words.CANCEL_TOURNAMENT(), words.ABOUT_CANCELLING()]
      : [words.END_TOURNAMENT(), words.ABOUT_ENDING()];
  return confirming(label, text, { label, icon: "flag", intent: ordering({ t: "end_tournament" }) });
}
