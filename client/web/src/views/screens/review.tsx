import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ReviewView } from "../../presenters/review";
import { Buttons } from "../parts/button";
import { Figures } from "../parts/figures";
import { Board } from "../scene/board";

export function Review({ scene, heading, opening, players, figures, actions }: ReviewView) {
  return (
    <>
      <Board scene={scene} />
      <div key={figures ? "figures" : "words"} class="panel">
        {figures ? (
          <Figures {...figures} />
        ) : (
          <>
            <h2 class="headline">{heading ?? words.REVIEW()}</h2>
            <ul class="remarks">
              {players.map(({ look, name, text }) => (
                <li key={look} class={`seat-${look}`}>
                  <Pirate look={look} portrait />
                  <p>
                    <strong>{name}</strong> {text}
                  </p>
                </li>
              ))}
            </ul>
            <p>{opening}</p>
          </>
        )}
        <Buttons actions={actions} layout="row" />
      </div>
    </>
  );
}
