// The islands lie in a zigzag: up from the shore on an upright screen, and from left to right on a wide one.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pointer } from "../../art/pirate";
import { Whale } from "../../art/scenery";
import * as words from "../../generated/words";
import { range } from "../../rules/game";
import { usePost } from "../../views/post";
import type { Layout, Size } from "../../views/scene/layout";
import { Seascape } from "../../views/scene/seascape";
import { Island } from "../art/islands";
import { type IslandView, type MapView, MOST_STARS } from "../presenters/map";

function layOutSea(size: Size): Layout {
  const { width, height } = size;
  const unit = Math.min(width / 3, height / 3);
  const sun = { x: width < height ? 0.4 * width : 0.68 * width, y: 0 };
  return {
    ...size,
    unit,
    horizon: 0.06 * height,
    shore: height + 0.1 * unit,
    beach: height,
    ships: [],
    sun,
    island: -9 * unit,
  };
}

/** The way from each island to the next, with a step of 1 along the zigzag and of 2 across it. */
function route(islands: number, point: (along: number, across: number) => string): string {
  const curves = range(islands - 1).map((from) => {
    const [here, there] = from % 2 ? [3, 1] : [1, 3];
    return `M${point(from + 1, here)}C${point(from + 1, 2)} ${point(from + 2, 2)} ${point(from + 2, there)}`;
  });
  return curves.join("");
}

export function IslandMap({ heading, text, stars, islands }: MapView) {
  const length = islands.length + 1;
  return (
    <>
      <Seascape layOut={layOutSea}>{() => null}</Seascape>
      <div class="map" style={{ "--length": length }}>
        <svg class="route upright" viewBox={`0 0 4 ${length}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={route(islands.length, (along, across) => `${across},${length - along}`)} />
        </svg>
        <svg class="route wide" viewBox={`0 0 ${length} 4`} preserveAspectRatio="none" aria-hidden="true">
          <path d={route(islands.length, (along, across) => `${along},${4 - across}`)} />
        </svg>
        <div class="whale">
          <Whale />
        </div>
        {islands.map((island, number) => (
          <IslandButton key={island.picture} number={number} {...island} />
        ))}
      </div>
      <div class="panel caption">
        <Picture name="map" />
        <div>
          <h2>{heading}</h2>
          <p role="status">{text}</p>
        </div>
        {stars !== null && (
          <span class="total" role="img" aria-label={words.STARS({ count: stars })}>
            <Picture name="star" />
            {stars}
          </span>
        )}
      </div>
    </>
  );
}

function IslandButton({
  number,
  picture,
  label,
  name,
  stars,
  isOpen,
  isNext,
  intent,
}: IslandView & { number: number }) {
  const post = usePost();
  return (
    <button
      type="button"
      class={`place-on-map ${isOpen ? "" : "closed"} ${isNext ? "next" : ""}`}
      style={{ "--along": number + 1, "--side": number % 2 }}
      aria-label={name}
      onClick={() => post(intent)}
    >
      <Island name={picture} />
      {isNext && <Pointer />}
      <span class="sign">
        {!isOpen && <Icon name="lock" />}
        {label}
        {isOpen && stars !== null && (
          <span class="stars">
            {range(MOST_STARS).map((star) => (
              <span key={star} class={star < stars ? "done" : "to-do"}>
                <Picture name="star" />
              </span>
            ))}
          </span>
        )}
      </span>
    </button>
  );
}
