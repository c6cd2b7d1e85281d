// A review in words, as in tesoro_protocol/review_remarks.py. Each needs a review with `chances`.

import { HEAVY_COST, NOTABLE_DICE, NOTABLE_FAKES, NOTABLE_MOMENT, SLIPS_COST } from "../generated/protocol";
import { range, sum } from "./game";
import type { Remark } from "./remarks";
import { account, chanceAt, mistakes, ownChoices, type Review } from "./review";

/** A remark on luck, then one or two on choices. */
export function aboutPlayer(game: Review, seat: number): Remark[] {
  const { luck, end } = account(game, seat);
  const fakes = end - chanceAt(game, -1, seat);
  const code = `${grade(luck - fakes, NOTABLE_DICE)}_dice_${grade(fakes, NOTABLE_FAKES)}_fakes`;
  const own = ownChoices(game, seat).length;
  const isShared = own > 0 && own < game.choices.filter((choice) => choice.seat === seat).length;
  return [{ code }, { code: aboutChoices(game, seat) }, ...(isShared ? [{ code: "stand_in_too" }] : [])];
}

/** The winner's biggest gain since they were last not the favourite. */
export function decidingMoment(game: Review): Remark {
  const seat = game.shares.indexOf(1);
  if (seat < 0) return { code: "shared_win" };
  const since = game.chances.map((row) => (row[seat] ?? 0) < Math.max(...row)).lastIndexOf(true);
  const gain = (move: number) => chanceAt(game, move + 1, seat) - chanceAt(game, move, seat);
  const [move] = range(game.moves.length)
    .filter((candidate) => candidate >= since)
    .sort((one, other) => gain(other) - gain(one));
  if (move === undefined || 1 - chanceAt(game, -1, seat) >= NOTABLE_FAKES) return { code: "fakes", seat };
  return gain(move) < NOTABLE_MOMENT ? { code: "little_by_little", seat } : { code: "move", move };
}

function grade(luck: number, notable: number): string {
  return luck >= notable ? "good" : luck <= -notable ? "bad" : "fair";
}

function aboutChoices(game: Review, seat: number): string {
  const choices = ownChoices(game, seat);
  if (!choices.length) return game.choices.some((choice) => choice.seat === seat) ? "stand_in" : "no_choices";
  const made = mistakes(game, choices);
  if (!made.length) return "all_good";
  const costOf = (stopped: boolean) => sum(made.filter((m) => m.stopped === stopped).map((m) => m.cost));
  const tip = costOf(true) > costOf(false) ? "roll_more" : "stop_more";
  const cost = costOf(true) + costOf(false);
  if (cost < SLIPS_COST) return "only_slips";
  return 2 * made.length < choices.length && cost < HEAVY_COST ? `mostly_good_${tip}` : tip;
}
