// The picture before and after a game: pirates in a row on the sand.

import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Ship } from "../../art/ship";
import { Chest, Coin } from "../../art/treasure";
import { MAX_PLAYERS, OPENING_CHEST } from "../../generated/protocol";
import { range } from "../../rules/game";
import { Decorations, Swimmer } from "./board";
import { at, type Layout, layOutBeach, onBeach, type Point } from "./layout";
import { Seascape } from "./seascape";

const CONFETTI = 28;

interface Props {
  pirates: readonly { look: number; isWinner?: boolean }[];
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
          <Swimmer layout={layout} />
          <Decorations layout={layout} />
          {hasTitle && <Title layout={layout} />}
          <div class="piece chest" style={at(onBeach(layout, 0, pirates.length))}>
            <Chest coins={isChestEmpty ? 0 : OPENING_CHEST} />
          </div>
          {pirates.map(({ look, isWinner }, index) => (
            <div
              key={look}
              class={`piece figure ${isWinner ? "winner" : ""}`}
              style={at(onBeach(layout, index + 1, pirates.length))}
            >
              <div>
                <Pirate look={look} mood={isWinner ? "glad" : "calm"} />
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
  return <Beach pirates={range(MAX_PLAYERS).map((look) => ({ look }))} hasTitle />;
}

function Title({ layout: { width, unit, horizon } }: { layout: Layout }) {
  const size = Math.min(1.2 + horizon / unit, 2.5);
  const foot = { x: width / 2, y: Math.min(horizon - 0.04 * unit, 0.55 * horizon + 0.38 * unit) };
  return (
    <div class="piece title" style={{ ...at(foot), "--size": size }}>
      <svg viewBox="0 0 300 80" aria-hidden="true">
        {["title-shadow", ""].map((kind) => (
          <text key={kind} class={kind} x="8 50 99 205 240" y="72 68 64 64 69" rotate="-9 -5 -3 4 7">
            Tesro
          </text>
        ))}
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
