// A tournament as an entrant sees it: their result, their place, and what comes next.

import type { Entry } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import type { FollowedTournament, Model } from "../model/model";
import { isStillIn } from "../model/tournament";
import {
  type Action,
  backAction,
  botsAction,
  compact,
  going,
  learnAction,
  opening,
  reviewAction,
} from "./actions";
import type { DialogView } from "./dialogs/view";
import { type PiratesView, presentPirates } from "./pirates";
import {
  bestChoices,
  bestFew,
  type LeaderView,
  phaseText,
  pirateOf,
  presentLeaders,
  presentRounds,
  type RoundsView,
} from "./tournament";

export interface EntryView {
  pirate: { look: number; isWinner: boolean };
  pirates: PiratesView | null;
  heading: string;
  rounds: RoundsView;
  standing: StandingView;
  leaders: LeaderView[];
  note: string;
  actions: Action[];
}

export interface StandingView {
  place: number | null;
  lines: string[];
  next: string;
  nextAt: number | null;
}

export function presentEntry(model: Model, followed: FollowedTournament): EntryView {
  const { state, you } = followed;
  const { phase } = state;
  const mine = you?.standing;
  const isWaiting = isStillIn(you) && !mine?.games;
  const best = bestFew(state);
  const rows = mine?.games && !best.some(({ id }) => id === mine.id) ? [...best, mine] : best;
  return {
    pirate: {
      look: pirateOf(mine ?? { id: model.id ?? "", look: model.settings.look }),
      isWinner: phase === "over" && mine?.place === 1,
    },
    pirates: isWaiting ? presentPirates(model) : null,
    heading: isWaiting && mine ? words.YOU_ARE_IN(mine) : phaseText(state),
    rounds: presentRounds(state),
    standing: presentStanding(followed),
    leaders: presentLeaders(rows, mine?.id),
    note: phase === "over" ? bestChoices(state) : isWaiting ? words.HOW_POINTS_ARE_WON() : "",
    actions: compact<Action>([
      isWaiting && learnAction(),
      isWaiting && botsAction(),
      model.table?.outcome && reviewAction(),
      !isStillIn(you) && {
        label: words.HOME_SCREEN(),
        picture: "shore",
        intent: { type: "putTournamentAway" },
      },
    ]),
  };
}

export function presentStanding({ state, you, nextAt }: FollowedTournament): StandingView {
  const { entrants, playing } = state;
  const place = you?.standing.games ? you.standing.place : null;
  const next = you?.next === "others" || !you ? playing > 0 && words.STILL_PLAYING({ count: playing }) : "";
  const lines =
    place === null
      ? [words.ENTRANTS({ count: entrants })]
      : [lastResult(you), words.YOUR_PLACE({ place, entrants })];
  return {
    place,
    lines: compact(lines),
    next: next || (byCode(words.WHAT_NEXT, you?.next)?.() ?? ""),
    nextAt: you?.next === "round" ? nextAt : null,
  };
}

function lastResult(you: Entry | null): string {
  const result = you?.results?.at(-1);
  return result
    ? words.ROUND_RESULTS[result.forfeited ? "forfeited" : result.points ? "won" : "lost"](result)
    : "";
}

/** With the last result, which a new round may have swept off the screen. */
export function roundBegun({ tournament }: Model): string {
  if (tournament?.you?.next !== "play") return "";
  return compact([lastResult(tournament.you), words.ROUND_OF(tournament.state)]).join(" ");
}

export function enterAction({ deskSettings, tournament, isBigScreen }: Model): Action | null {
  if (!deskSettings.tournament || isBigScreen || (tournament && isStillIn(tournament.you))) return null;
  const intent = going({ kind: "join", code: deskSettings.tournament });
  return { label: words.ENTER_TOURNAMENT(), picture: "trophy", isMain: true, intent };
}

export function withdrawAction({ tournament }: Model): Action | null {
  const isBetweenGames = tournament && isStillIn(tournament.you) && tournament.you?.next !== "play";
  return isBetweenGames
    ? { label: words.WITHDRAW(), icon: "flag", intent: opening({ kind: "withdraw" }) }
    : null;
}

export function withdrawDialog(): DialogView {
  const actions: Action[] = [
    backAction(words.NO_STAY()),
    { label: words.YES_WITHDRAW(), icon: "flag", intent: { type: "putTournamentAway" } },
  ];
  return { title: words.WITHDRAW(), text: words.ABOUT_WITHDRAWING(), actions };
}
