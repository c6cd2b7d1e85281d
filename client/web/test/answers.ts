// What the page makes of a position or a game, for tests/page/test_same_rules.py to hold against the Python.

import { decode } from "@msgpack/msgpack";
import type { Game } from "../src/generated/protocol";
import {
  FACES,
  type GameRecord,
  type Result,
  type TableEvent,
  type TableState,
} from "../src/generated/protocol";
import * as words from "../src/generated/words";
import type { Language } from "../src/language";
import { setLanguage } from "../src/language";
import { say } from "../src/presenters/remarks";
import { judge, noEvidence, see } from "../src/rules/checking";
import { advise } from "../src/rules/coach";
import { commitment, die, fakes, hex } from "../src/rules/dice";
import { isOver, type Move, range, roll, stop } from "../src/rules/game";
import { aboutMove, aboutStopping, afterFace } from "../src/rules/remarks";
import { account, review } from "../src/rules/review";
import { aboutPlayer, decidingMoment } from "../src/rules/review-remarks";
import { tidyChat, tidyName } from "../src/rules/text";

const told = ({ event, after }: Move, names: string[]) => [
  event,
  after,
  say(words.MOVE_REMARKS, aboutMove(event, after.rules, isOver(after)), names),
];

const ANSWERS = {
  rolls: (game: Game, names: string[]) =>
    FACES.map((face) => [...told(roll(game, face), names), afterFace(game, face)]),

  choice: (game: Game, byRolling: number, byStopping: number, names: string[]) => [
    told(stop(game), names),
    say(words.STOP_REMARKS, [aboutStopping(game)], names),
    say(words.ADVICE, advise(game, byRolling, byStopping), names),
  ],

  thrown: (seed: Uint8Array, rolls: number) => [
    hex(commitment(seed)),
    range(rolls).map((index) => die(seed, index)),
    fakes(seed).sort((one, other) => one - other),
  ],

  review(record: GameRecord) {
    const game = review(record);
    if (!game) return null;
    const players = game.names.map((_, seat) => {
      const { ownChoices, othersChoices, luck, costliest } = account(game, seat);
      const points = [ownChoices, othersChoices, luck].map((chance) => Math.round(chance * 1e6));
      return [
        say(words.PLAYER_REMARKS, aboutPlayer(game, seat), game.names),
        points,
        costliest?.move ?? null,
      ];
    });
    return [players, say(words.MOMENT_REMARKS, [decidingMoment(game)], game.names)];
  },

  verdict(
    seen: [[TableState, TableEvent], ...[TableState, TableEvent][]],
    result: Result,
    record: GameRecord,
  ) {
    const evidence = seen.reduce((kept, [state, event]) => see(kept, state, [event]), noEvidence(seen[0][0]));
    return judge(evidence, result, record);
  },

  tidied: (typed: string) => [tidyName(typed), tidyChat(typed)],
  plural: (count: number) => words.COINS({ count }),
};

export function answer(packed: Uint8Array): string {
  const [question, language, cases] = decode(packed) as [keyof typeof ANSWERS, Language, never[][]];
  const reply: (...args: never[]) => unknown = ANSWERS[question];
  setLanguage(language);
  return JSON.stringify(cases.map((args) => reply(...args)));
}
