// The review's figures: each player's chance through the game, and what moved it.

import { Shape } from "../../art/pirate";
import * as words from "../../generated/words";
import type { FiguresView } from "../../presenters/review";
import { usePost } from "../post";
import { IconButton } from "./button";

export function Figures({ position, last, heading, text, steps, chances, rows }: FiguresView) {
  const post = usePost();
  return (
    <>
      <div class="stepper">
        <h2>{heading}</h2>
        {steps.map((step) => (
          <IconButton key={step.label} action={step} />
        ))}
      </div>
      <div class="chart">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          {chances.map((line, seat) => (
            <polyline
              key={seat}
              class={`seat-${rows[seat]?.look}`}
              points={line.map((chance, at) => `${at},${100 - 100 * chance}`).join(" ")}
            />
          ))}
        </svg>
        {chances.map((line, seat) => (
          <span key={seat} style={{ "--x": position / last, "--y": line[position] }}>
            <Shape look={rows[seat]?.look ?? seat} />
          </span>
        ))}
        <input
          type="range"
          max={last}
          value={position}
          aria-label={heading}
          onInput={({ currentTarget }) => post({ type: "replay", position: currentTarget.valueAsNumber })}
        />
      </div>
      <p class="replayed" aria-live="polite">
        {text}
      </p>
      {rows.length > 0 ? <Accounts rows={rows} /> : <p>{words.SOLVING()}</p>}
    </>
  );
}

function Accounts({ rows }: Pick<FiguresView, "rows">) {
  return (
    <table>
      <caption class="small">{words.ABOUT_POINTS()}</caption>
      <thead>
        <tr>
          {[`${words.NAME()} · ${words.COSTLIEST()}`, words.LUCK(), words.CHOICES(), words.OTHERS()].map(
            (column) => (
              <th key={column}>{column}</th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ look, name, figures, costliest }) => (
          <tr key={look}>
            <th scope="row">
              <Shape look={look} /> <bdi>{name}</bdi> <small>{costliest}</small>
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
