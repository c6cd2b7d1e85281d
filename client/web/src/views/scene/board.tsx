// A position: five ships, the chest and the pirates. What moves, moves by CSS.

import { Pirate, Pointer } from "../../art/pirate";
import { Crab, Palm, Starfish, Whale } from "../../art/scenery";
import { Ship } from "../../art/ship";
import { Chest, Coin } from "../../art/treasure";
import type { Place, SceneView } from "../../presenters/scene";
import { at, type Layout, layOutBoard, onBeach, onDeck, type Point } from "./layout";
import { Seascape } from "./seascape";

export function Board({ scene }: { scene: SceneView }) {
  return (
    <Seascape layOut={layOutBoard} description={scene.description}>
      {(layout) => <Pieces scene={scene} layout={layout} />}
    </Seascape>
  );
}

function Pieces({ scene, layout }: { scene: SceneView; layout: Layout }) {
  const { ships, pirates, chest, flights, moveKey, shout } = scene;
  const locate = (place: Place): Point => {
    if (place === "chest") return onBeach(layout, 0, pirates.length);
    const ship = "ship" in place ? place.ship : pirates[place.pirate]?.ship;
    return ship
      ? onDeck(layout, ship)
      : onBeach(layout, "pirate" in place ? place.pirate + 1 : 0, pirates.length);
  };
  const hasRoom = locate("chest").x > 0.85 * layout.unit;
  return (
    <>
      <Swimmer layout={layout} />
      {ships.map(({ number, hasCoin, look, wasRolled }) => (
        <div
          key={number}
          class="piece ship"
          style={{ ...at(layout.ships[number - 1] as Point), "--n": number }}
        >
          {wasRolled && <span key={moveKey} class="halo" />}
          <div class={`afloat seat-${look ?? "none"}`}>
            <Ship number={number} />
            {hasCoin && <Coin />}
          </div>
        </div>
      ))}
      {hasRoom && <Decorations layout={layout} />}
      <div class="piece chest" style={at(locate("chest"))}>
        <Chest coins={chest} numbered />
      </div>
      {pirates.map(({ seat, look, ship, gold, mood, isOnTurn }) => (
        <div
          key={`pirate ${seat}`}
          class={`piece figure seat-${look} ${ship ? "at-sea" : ""}`}
          style={{ ...at(locate({ pirate: seat })), "--n": ship }}
        >
          <div class="afloat">
            <Pirate key={ship} look={look} mood={mood} />
            {isOnTurn && <Pointer />}
            {gold > 0 && <b key={`${gold} coins`}>{gold}</b>}
          </div>
        </div>
      ))}
      <div key={`move ${moveKey}`}>
        {flights.map(({ from, to }, index) => (
          <Flight key={index} from={locate(from)} to={locate(to)} lag={index / flights.length} />
        ))}
        {shout && <p class="shout">{shout}</p>}
      </div>
    </>
  );
}

function Flight({ from, to, lag }: { from: Point; to: Point; lag: number }) {
  return (
    <div
      class="piece flight"
      style={{ ...at(to), "--from-x": `${from.x}px`, "--from-y": `${from.y}px`, "--lag": lag }}
    >
      <Coin />
    </div>
  );
}

export function Swimmer({ layout: { whale } }: { layout: Layout }) {
  if (!whale) return null;
  return (
    <div class="piece whale" style={at(whale)}>
      <Whale />
    </div>
  );
}

export function Decorations({ layout: { unit, width, beach } }: { layout: Layout }) {
  return (
    <>
      <div class="piece palm" style={at({ x: 0.24 * unit, y: beach - 0.08 * unit })}>
        <Palm />
      </div>
      <div class="piece starfish" style={at({ x: 0.13 * unit, y: beach + 0.04 * unit })}>
        <Starfish />
      </div>
      <div class="piece crab" style={at({ x: width - 0.13 * unit, y: beach + 0.02 * unit })}>
        <Crab />
      </div>
    </>
  );
}
