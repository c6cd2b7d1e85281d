// The record of games: the standings, the games, the dice, a player's page, and one game's review.

import {
  COINS,
  type DiceCounts,
  type PastGame,
  type PastTournament,
  type Profile,
} from "../generated/protocol";
import { RULE_SETS } from "../generated/rows";
import * as words from "../generated/words";
import { date } from "../language";
import type { Model, Past, PastFilter } from "../model/model";
import { datesOn } from "../model/past-games";
import { fakes, hex } from "../rules/dice";
import { backs, lookAt, sum } from "../rules/game";
import { type Action, backAction, compact, opening, openingPast } from "./actions";
import { winners } from "./log";
import { diceCheck, presentPiles, type ResultView } from "./result";
import { presentReview, type ReviewView } from "./review";
import { type ScoreTable, standingsTable } from "./standings";
import { capitalised, errorText, listed, percent, ruleSet } from "./terms";
import { shownPoints } from "./tournament";

const FEW_ROLLS = 60;

export interface GameRow {
  when: string;
  players: { name: string; look: number; note: string; real: number; isWinner: boolean }[];
  action: Action;
  /** The player has just come back from it. */
  wasOpened: boolean;
}

export interface TournamentRow {
  number: number;
  heading: string;
  about: string;
  table: ScoreTable;
}

export interface DayView {
  label: string;
  limit: "first" | "last";
  day?: string;
}

export interface DiceView {
  /** Heights are parts of the chart's own. */
  bars: { face: number; count: number; height: number; text: string }[];
  expected: number;
  low: number;
  high: number;
}

export interface PastView {
  heading: string;
  back: Action;
  /** Each group is a choice of one. */
  choices: Action[][];
  days: DayView[];
  programs: Action | null;
  tournaments: TournamentRow[];
  lead: string;
  raid: Action | null;
  /** For each island that has any. */
  stars?: { counts: number[]; text: string };
  /** Skill over time, from 0 to 1. */
  skill: { points: number[]; from: string; to: string; text: string } | null;
  table: ScoreTable | null;
  dice: DiceView | null;
  games: GameRow[];
  older: Action | null;
  notes: string[];
}

function aboutGame({
  ended,
  rules,
  hinted,
}: {
  ended?: number | null;
  rules: string;
  hinted?: boolean;
}): string {
  return compact([!!ended && date(ended, true), ruleSet(rules), hinted && words.NO_SKILL_FROM_GAME()]).join(
    " · ",
  );
}

function tournamentRow({ number, ended, rules, rounds, standings }: PastTournament): TournamentRow {
  const { points, gold } = words.TOURNAMENT_COLUMNS;
  const best = standings.filter(({ place, removed }) => place === 1 && !removed);
  const rows = standings.map((row) => ({
    name: row.name,
    look: row.look,
    note: compact([
      row.removed && words.ROLE_REMOVED(),
      row.program && words.ROLE_PROGRAM(),
      row.best_choices && words.PRIZE_FOR_CHOICES(),
    ]).join(" · "),
    place: row.removed ? null : row.place,
    figures: [shownPoints(row.points), String(row.gold)],
    intent: null,
  }));
  return {
    number,
    heading: best.length ? listed(best.map(({ name }) => name)) : words.TOURNAMENT(),
    about: `${aboutGame({ ended, rules })} · ${words.ROUNDS({ count: rounds })}`,
    table: { columns: [words.NAME(), points(), gold()], rows },
  };
}

function gameRow(game: PastGame, cameFrom: string | undefined): GameRow {
  const when = aboutGame(game);
  const commit = hex(game.commit);
  return {
    when,
    wasOpened: commit === cameFrom,
    players: game.names.map((name, seat) => ({
      name,
      look: lookAt(game.looks, seat),
      note: game.left?.includes(seat) ? words.ROLE_LEFT() : "",
      real: (game.gold[seat] ?? 0) - (game.skulls[seat] ?? 0),
      isWinner: game.winners.includes(seat) && !game.left?.includes(seat),
    })),
    action: {
      label: words.REVIEW(),
      name: `${words.REVIEW()}: ${when}, ${commit.slice(0, 6)}`,
      intent: openingPast({ kind: "game", commit, listed: game }),
    },
  };
}

function choices(past: Past): Action[][] {
  const { page, rules } = past;
  const { period } = datesOn(past);
  const filter = (label: string, isChosen: boolean, changes: Partial<PastFilter>): Action => ({
    label: capitalised(label),
    isChosen,
    intent: { type: "pastFilter", filter: changes },
  });
  const pages = (["standings", "games", "tournaments", "dice"] as const).map((kind) => ({
    label: words.RECORD_PAGES[kind](),
    isChosen: kind === page.kind,
    intent: openingPast({ kind }),
  }));
  const periods = (["today", "week", "month", "all"] as const).map((each) =>
    filter(words.PERIODS[each](), each === period, { period: each }),
  );
  const ruleSets = [null, ...RULE_SETS].map((each) =>
    filter(each ? words.RULE_SETS_SHORT[each]() : words.ANY_RULES(), each === rules, { rules: each }),
  );
  return {
    standings: [
      pages,
      ruleSets,
      [...periods, filter(words.OTHER_PERIOD(), period === "other", { period: "other" })],
    ],
    tournaments: [pages],
    dice: [pages, periods],
    games: [pages],
    player: [],
    game: [],
  }[page.kind];
}

function aboutDice({ faces, expected, low, high }: DiceCounts): Partial<PastView> {
  const rolls = sum(faces);
  if (!rolls) return {};
  const top = 1.05 * Math.max(high, ...faces);
  const bars = faces.map((count, index) => {
    const text = words.FACE_COUNT({ face: index + 1, count, share: percent(count / rolls) });
    return { face: index + 1, count, height: count / top, text };
  });
  return {
    dice: { bars, expected: expected / top, low: low / top, high: high / top },
    notes: compact([
      words.ABOUT_FAIR_DICE({ expected: Math.round(expected), rolls: words.ROLLS_COUNT({ count: rolls }) }),
      rolls < FEW_ROLLS ? words.TOO_FEW_ROLLS() : words.USUAL_RANGE({ low, high }),
    ]),
  };
}

function aboutPlayer({ standing, rivals, chart, raid, pending }: Profile): Partial<PastView> {
  const { name, games, wins, choices: count, skill } = standing;
  if (!games) return { lead: words.NO_GAMES_OF({ name }) };
  const tally = `${words.GAMES_COUNT({ count: games })}, ${words.WINS_COUNT({ count: wins })}.`;
  const judged =
    skill == null ? words.NO_SKILL_YET() : words.SKILL_RESTS_ON({ skill: percent(skill), count });
  const columns = words.RECORD_COLUMNS;
  const [first, last] = [chart[0], chart.at(-1)];
  return {
    lead: `${words.WHOLE_RECORD()} ${tally} ${pending ? words.SKILL_PENDING() : judged}`,
    raid: raid && {
      label: words.BIGGEST_RAID({ coins: words.COINS({ count: raid.coins }), victim: raid.victim }),
      picture: "swords",
      intent: openingPast({ kind: "game", commit: hex(raid.commit), replayAt: raid.move + 1 }),
    },
    skill: first &&
      last && {
        points: chart.map((point) => point.skill),
        from: date(first.ended),
        to: date(last.ended),
        text: chart.map((point) => percent(point.skill)).join("; "),
      },
    table: {
      caption: words.AGAINST_EACH_RIVAL({ name }),
      columns: [columns.rival(), columns.games(), columns.wins(), columns.losses()],
      rows: rivals.map((rival) => ({
        name: rival.name,
        place: null,
        figures: [rival.games, rival.wins, rival.losses].map(String),
        intent: openingPast({ kind: "player", name: rival.name }),
      })),
    },
    notes: compact([!raid && !pending && words.NO_RAID_YET(), words.ABOUT_SKILL()]),
  };
}

function aboutStars({ stars = [] }: Profile): Partial<PastView> {
  const count = sum(stars);
  return count ? { stars: { counts: stars.filter(Boolean), text: words.VOYAGE_STARS({ count }) } } : {};
}

/** Why there is nothing to show, if there is not. */
function emptiness({ server }: Model, { page, answers, period, rules }: Past): string {
  if (!server.hasRecord) return words.KEEPS_NO_RECORD();
  if (answers.refusal)
    return answers.refusal === "wrong_phase" ? words.GAME_NOT_IN_RECORD() : errorText(answers.refusal);
  const { standings, games, tournaments, dice, profile, game } = answers;
  if (tournaments) return tournaments.tournaments.length ? "" : words.NO_TOURNAMENTS_RECORDED();
  if (game) return diceCheck(game.verdict).text;
  if (!(standings || dice || profile || (games && page.kind === "games"))) return words.LOOKING_UP();
  if (standings?.rows.length || games?.games.length || (dice && sum(dice.faces))) return "";
  if (dice?.pending) return words.LOOKING_UP();
  return games || (period === "all" && !rules) ? words.NO_GAMES_RECORDED() : words.NO_GAMES_MATCH();
}

export function presentPast(model: Model, past: Past): PastView {
  const { standings, games, tournaments, dice, profile } = past.answers;
  const isStandings = past.page.kind === "standings";
  const days: DayView[] = [
    { label: words.FIRST_DAY(), limit: "first", day: past.first },
    { label: words.LAST_DAY(), limit: "last", day: past.last },
  ];
  const showPrograms = { type: "pastFilter", filter: { programs: !past.programs } } as const;
  return {
    heading: past.page.kind === "player" ? past.page.name : words.THE_RECORD(),
    back: backAction(),
    choices: choices(past),
    days: isStandings && past.period === "other" ? days : [],
    programs: isStandings
      ? { label: words.SHOW_PROGRAMS(), picture: "robot", isOn: past.programs, intent: showPrograms }
      : null,
    tournaments: tournaments?.tournaments.map(tournamentRow) ?? [],
    lead: emptiness(model, past),
    raid: null,
    skill: null,
    table: standings ? standingsTable(standings.rows, true) : null,
    dice: null,
    games: games?.games.map((game) => gameRow(game, past.cameFrom)) ?? [],
    older: (games ?? tournaments)?.more
      ? { label: words.OLDER_GAMES(), intent: { type: "olderGames" } }
      : null,
    notes: standings?.rows.length
      ? compact([standings.pending && words.SKILL_PENDING(), words.ABOUT_SKILL(), words.SKILL_LEAVES_OUT()])
      : [],
    ...(dice && aboutDice(dice)),
    ...(profile && aboutPlayer(profile)),
    ...(profile && aboutStars(profile)),
  };
}

/** Null until the game has come, for one that does not replay, and once its replay is open. */
export function presentPastResult({ page, answers }: Past): ResultView | null {
  const review = answers.game?.review;
  if (page.kind !== "game" || !answers.game || !review || page.isReplay || page.replayAt !== undefined)
    return null;
  const { record, moves } = review;
  const coins = backs(moves.at(-1)?.after.gold ?? [], fakes(record.seed));
  return {
    heading: winners({ ...record, winners: review.winners }),
    piles: presentPiles(record, coins, COINS, review.winners),
    notes: aboutGame({ ...record, ...page.listed }),
    check: diceCheck(answers.game.verdict),
    series: null,
    standing: null,
    invite: null,
    actions: [
      { label: words.REPLAY(), picture: "spyglass", isMain: true, intent: { type: "show", page: "review" } },
      { label: words.LINK_TO_GAME(), icon: "code", intent: opening({ kind: "gameLink" }) },
      backAction(),
    ],
  };
}

/** Null until the game has come, and for one that does not replay. */
export function presentPastGame({ page, answers }: Past): ReviewView | null {
  const review = answers.game?.review;
  if (page.kind !== "game" || !review) return null;
  const { names, looks, rules } = review.record;
  const replayAt = page.replayAt ?? null;
  return {
    ...presentReview({ review, names, looks, rules, replayAt, isNextGameOn: false }),
    heading: words.REPLAY(),
  };
}
