// The picture before and after a game: pirates in a row on the sand.

import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Ship } from "../../art/ship";
import { Chest, Coin } from "../../art/treasure";
import { MAX_PLAYERS, OPENING_CHEST } from "../../generated/protocol";
import { range } from "../../rules/game";
import { Decorations } from "./board";
import { at, layOutBeach, onBeach, type Point } from "./layout";
import { Seascape } from "./seascape";

const CONFETTI = 28;

interface Props {
  pirates: readonly { seat: number; isWinner?: boolean }[];
  hasTitle?: boolean;
  isChestEmpty?: boolean;
}

export function Beach({ pirates, hasTitle, isChestEmpty }: Props) {
  return (
    <Seascape layOut={layOutBeach}>
      {(layout) => (
        <>
          <div class="piece ship distant" style={at(layout.ships[0] as Point)}>
            <div class="afloat seat-none">
              <Ship number={5} />
            </div>
          </div>
          <Decorations layout={layout} />
          {hasTitle && (
            <Title
              foot={{ x: layout.width / 2, y: Math.min(layout.horizon, layout.beach - 0.72 * layout.unit) }}
            />
          )}
          <div class="piece chest" style={at(onBeach(layout, 0, pirates.length))}>
            <Chest coins={isChestEmpty ? 0 : OPENING_CHEST} />
          </div>
          {pirates.map(({ seat, isWinner }, index) => (
            <div
              key={seat}
              class={`piece figure ${isWinner ? "winner" : ""}`}
              style={at(onBeach(layout, index + 1, pirates.length))}
            >
              <div>
                <Pirate seat={seat} />
                {isWinner && <Picture name="crown" />}
              </div>
            </div>
          ))}
          {pirates.some(({ isWinner }) => isWinner) && <Confetti />}
        </>
      )}
    </Seascape>
  );
}

export function Cover() {
  return <Beach pirates={range(MAX_PLAYERS).map((seat) => ({ seat }))} hasTitle />;
}

function Title({ foot }: { foot: Point }) {
  return (
    <div class="piece title" style={at(foot)}>
      <svg viewBox="0 0 300 80" aria-hidden="true">
        <text x="8" y="68" rotate="-7 4 -3 0 5" textLength="150">
          Tes
        </text>
        <text x="196" y="68" rotate="4 -4">
          ro
        </text>
      </svg>
      <Coin />
    </div>
  );
}

export function Confetti() {
  return (
    <div class="confetti">
      {range(CONFETTI).map((n) => (
        <i
          key={n}
          class={`seat-${n % MAX_PLAYERS}`}
          style={{ "--across": n / CONFETTI, "--lag": ((n * 11) % CONFETTI) / CONFETTI }}
        />
      ))}
    </div>
  );
}
