import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Coin, Fake } from "../../art/treasure";
import type { PileView } from "../../presenters/result";

/** Where height is scarce, a pile takes two rows at most, and its coins overlap if they must. */
const LEAST_COLUMNS = 7;

export function Piles({ piles }: { piles: readonly PileView[] }) {
  return (
    <ol class={`piles of-${piles.length}`}>
      {piles.map(({ look, name, note, coins, real, tally, isWinner }) => (
        <li key={look} class={`seat-${look} ${isWinner ? "winner" : ""}`}>
          <Pirate look={look} portrait mood={isWinner ? "glad" : "calm"} />
          <div>
            <bdi>
              {name}
              {note && ` (${note})`}
            </bdi>
            <div
              class="coins"
              role="img"
              aria-label={tally}
              style={{ "--columns": Math.max(LEAST_COLUMNS, Math.ceil(coins.length / 2)) }}
            >
              {coins.map((back, index) => (
                <span key={index} class={back}>
                  {back === "fake" ? <Fake /> : <Coin />}
                </span>
              ))}
            </div>
          </div>
          {isWinner && <Picture name="crown" />}
          <b key={real} aria-hidden="true">
            {real}
          </b>
        </li>
      ))}
    </ol>
  );
}
