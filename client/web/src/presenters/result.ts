// The turning of the coins, and who has won.

import { COINS, FAKES, MIN_PLAYERS, type Result } from "../generated/protocol";
import * as words from "../generated/words";
import type { Model, Outcome, Table } from "../model/model";
import { isMyTurn, isSeated, isUnnamed } from "../model/people";
import type { Verdict } from "../rules/checking";
import { isPlaying, lookAt, sum } from "../rules/game";
import { type Action, compact, renameAction, resting, reviewAction } from "./actions";
import { presentStanding, type StandingView } from "./entry";
import { type InviteView, presentInvite } from "./invite";
import { whoIsAwaited, winners } from "./log";
import { presentSeries, type SeriesView } from "./series";
import { nameAt } from "./terms";

export interface PileView {
  look: number;
  name: string;
  note: string;
  coins: ("hidden" | "real" | "fake")[];
  /** The real coins turned so far. */
  real: number;
  tally: string;
  isWinner: boolean;
}

export interface DiceCheck {
  text: string;
  isWarning: boolean;
}

export interface ResultView {
  heading: string;
  piles: PileView[];
  notes: string;
  check: DiceCheck | null;
  series: SeriesView | null;
  standing: StandingView | null;
  actions: Action[];
  invite: InviteView | null;
}

/** More than two piles need a wider panel. */
export const resultScreen = (result: ResultView) =>
  ({ screen: { kind: "result", result }, layout: result.piles.length > 2 ? "many-piles" : "" }) as const;

export function presentResult(model: Model, table: Table, outcome: Outcome, address: URL): ResultView {
  const { result, stage, turned, verdict } = outcome;
  const isTold = stage === "told";
  const piles = presentPiles(result, outcome.backs, isTold ? COINS : turned, isTold ? result.winners : []);
  const skip: Action = { label: words.SKIP_TUTORIAL(), icon: "skip", intent: { type: "skipTurning" } };
  const actions = isTold ? nextSteps(model, table) : [skip];
  return {
    heading: isTold ? winners(result) : words.WHICH_ARE_REAL(),
    piles,
    notes: isTold ? compact([leftOnShips(result), rematchNews(model, table)]).join(" ") : "",
    check: isTold ? diceCheck(verdict) : null,
    series: isTold ? presentSeries(table.state, false) : null,
    standing:
      isTold && table.state.tournament && model.tournament?.you ? presentStanding(model.tournament) : null,
    actions: model.isBigScreen ? [] : actions.map((action) => (table.isResting ? resting(action) : action)),
    invite: model.isBigScreen ? presentInvite(model, address) : null,
  };
}

export function presentPiles(
  { names, looks, left }: Pick<Result, "names" | "looks" | "left">,
  piles: boolean[][],
  turned: number,
  won: readonly number[],
) {
  return piles.map((pile, seat): PileView => {
    const coins = pile.map((isFake, index) => (index >= turned ? "hidden" : isFake ? "fake" : "real"));
    const count = (back: string) => ({ count: coins.filter((coin) => coin === back).length });
    return {
      look: lookAt(looks, seat),
      name: nameAt(names, seat),
      note: left?.includes(seat) ? words.ROLE_LEFT() : "",
      coins,
      real: count("real").count,
      tally: `${words.COINS({ count: pile.length })}, ${words.FAKES(count("fake"))}, ${words.REAL(count("real"))}`,
      isWinner: won.includes(seat),
    };
  });
}

function leftOnShips({ gold, skulls }: Result): string {
  const [coins, fakesLeft] = [COINS - sum(gold), FAKES - sum(skulls)];
  if (coins <= 0 || fakesLeft < 0) return "";
  return words.LEFT_ON_SHIPS({
    coins: words.COINS({ count: coins }),
    fakes: words.FAKES({ count: fakesLeft }),
  });
}

function rematchNews(model: Model, { state }: Table): string {
  if (!isPlaying(state)) return whoIsAwaited(state);
  return isMyTurn(model) ? words.REMATCH_YOUR_TURN() : words.REMATCH_BEGUN();
}

export function diceCheck(verdict: Verdict): DiceCheck {
  if (verdict === "verified") return { text: words.DICE_VERIFIED(), isWarning: false };
  if (verdict === "unchecked") return { text: words.DICE_UNCHECKED(), isWarning: false };
  return { text: words.DICE_WARNING({ fault: words.DICE_FAULTS[verdict]() }), isWarning: true };
}

function nextSteps(model: Model, { state, youngest }: Table): Action[] {
  const toTable = { type: "show", page: "table" } as const;
  const review = reviewAction();
  if (state.tournament)
    return [{ label: words.TOURNAMENT(), picture: "trophy", isMain: true, intent: toTable }, review];
  if (isPlaying(state))
    return [{ label: words.TO_THE_GAME(), picture: "die", isMain: true, intent: toTable }, review];
  const rematch = state.seats.length >= MIN_PLAYERS ? ({ type: "start", youngest } as const) : null;
  return compact<Action>([
    isSeated(model) &&
      (rematch || state.awaited.length > 0) && {
        label: words.REMATCH(),
        picture: "die",
        isMain: true,
        intent: rematch,
      },
    review,
    { label: words.TABLE(), picture: "boat", intent: toTable },
    isUnnamed(model) && renameAction(),
  ]);
}
