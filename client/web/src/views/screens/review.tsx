import { Icon } from "../../art/icons";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ReviewView } from "../../presenters/review";
import { Buttons } from "../parts/button";
import { Figures } from "../parts/figures";
import { Board } from "../scene/board";

export function Review({ scene, heading, recorded, opening, players, figures, actions }: ReviewView) {
  return (
    <>
      <Board scene={scene} />
      <div key={figures ? "figures" : "words"} class="panel">
        {recorded && (
          <p class={`verdict ${recorded.isWarning ? "warning" : "small"}`}>
            <Icon name={recorded.isWarning ? "warning" : "shield"} /> {recorded.text}{" "}
            <a href={recorded.link}>{words.LINK_TO_GAME()}</a>
          </p>
        )}
        {figures ? (
          <Figures {...figures} />
        ) : (
          <>
            <h2 class="headline">{heading ?? words.REVIEW()}</h2>
            <ul class="remarks">
              {players.map(({ seat, name, text }) => (
                <li key={seat} class={`seat-${seat}`}>
                  <Pirate seat={seat} portrait />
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
