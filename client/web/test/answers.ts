// What the page makes of a position or a game, for tests/page/in_node/test_same_rules.py to hold against the Python.

import {
  FACES,
  type Game,
  type GameRecord,
  type Remark,
  type Result,
  type TableEvent,
  type TableState,
} from "../src/generated/protocol";
import type { Language } from "../src/generated/rows";
import texts from "../src/generated/texts.json";
import * as words from "../src/generated/words";
import { addTexts, setLanguage, type Texts } from "../src/language";
import { append, logDelta } from "../src/model/log";
import { decode, encode } from "../src/net/msgpack";
import { presentGuide } from "../src/presenters/guide";
import { line } from "../src/presenters/log";
import { aboutMove, aboutStopping, say } from "../src/presenters/remarks";
import { judge, noEvidence, see } from "../src/rules/checking";
import { commitment, die, fakes, hex } from "../src/rules/dice";
import { isOver, type Move, range, roll, stop } from "../src/rules/game";
import { tidyChat, tidyName } from "../src/rules/text";

const told = ({ event, after }: Move, names: string[]) => [
  event,
  after,
  say(words.MOVE_REMARKS, aboutMove(event, after.rules, isOver(after)), names),
];

const ANSWERS = {
  rolls: (game: Game, names: string[]) => [
    FACES.map((face) => told(roll(game, face), names)),
    presentGuide(game, names).map(({ next }) => next),
  ],

  choice: (game: Game, advice: Remark[], names: string[]) => [
    told(stop(game), names),
    say(words.STOP_REMARKS, aboutStopping(game), names),
    say(words.ADVICE, advice, names),
  ],

  thrown: (seed: Uint8Array, rolls: number) => [
    hex(commitment(seed)),
    range(rolls).map((index) => die(seed, index)),
    fakes(seed).sort((one, other) => one - other),
  ],

  logged: (old: TableState, state: TableState, event: TableEvent, result: Result) =>
    append(logDelta({ state: old, log: [] }, state, event), [{ kind: "end", result }]).map(
      (entry) => line(entry).text,
    ),

  verdict(
    seen: [[TableState, TableEvent], ...[TableState, TableEvent][]],
    result: Result,
    record: GameRecord,
  ) {
    const evidence = seen.reduce((kept, [state, event]) => see(kept, state, [event]), noEvidence(seen[0][0]));
    return judge(evidence, result, record);
  },

  packed: (value: unknown) => hex(encode(value)),
  unpacked: (value: unknown) => value,
  tidied: (typed: string) => [tidyName(typed), tidyChat(typed)],
  plural: (count: number) => words.COINS({ count }),
};

export function answer(packed: Uint8Array): string {
  const [question, language, cases] = decode(packed) as [keyof typeof ANSWERS, Language, never[][]];
  const reply: (...args: never[]) => unknown = ANSWERS[question];
  addTexts(language, (texts as Record<Language, unknown>)[language] as Texts);
  setLanguage(language);
  return JSON.stringify(cases.map((args) => reply(...args)));
}
