import { Pirate } from "../../art/pirate";
import { Coin } from "../../art/treasure";
import * as words from "../../generated/words";
import type { CardView } from "../../presenters/crew";
import { percent } from "../../presenters/terms";
import { FittedName } from "./fitted-name";

/** A longer name is set smaller and on two lines. Capitals and Asian letters are the wider. */
function sizeOf(name: string): string {
  const width = name.length + 0.7 * (name.match(/[^a-z\u00df-\u017f\u0430-\u045f ]/g)?.length ?? 0);
  return width > 10 ? "long" : "";
}

export function Crew({ cards }: { cards: readonly CardView[] }) {
  return (
    <ol class={`crew of-${cards.length}`}>
      {cards.map(({ look, name, role, isYou, gold, chance, status }) => (
        <li key={look} class={`seat-${look} ${status}`} aria-current={status === "on-turn"}>
          <Pirate look={look} portrait />
          <span class="who">
            <FittedName name={name} kind={`name ${sizeOf(name)}`} room={String(gold).length} />{" "}
            <small>
              {chance === null || status === "away" ? role : `${isYou ? `${role} · ` : ""}${percent(chance)}`}
            </small>
          </span>
          {gold !== null && (
            <span class="purse" role="img" aria-label={words.COINS({ count: gold })}>
              <Coin />
              <b key={gold}>{gold}</b>
            </span>
          )}
          {chance !== null && <span class="chance" style={{ "--chance": chance }} />}
        </li>
      ))}
    </ol>
  );
}
