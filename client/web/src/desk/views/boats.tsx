// The tables as boats. They shrink as they grow in number, and at last show faces without names.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { usePost } from "../../views/post";
import type { BoatView } from "../presenters/boats";
import { fit, rem, useSize } from "./fit";

/** With the gap around each, as in boats.css. */
const NAMED = { width: 13, height: 11.2 };
const SMALL = { width: 6.2, height: 7.2 };
/** In rems. */
const FONTS = { most: 1.25, leastNamed: 0.68, leastSmall: 0.55 };

export function Boats({ boats }: { boats: readonly BoatView[] }) {
  const [element, room] = useSize<HTMLDivElement>();
  const unit = rem();
  const named = fit(boats.length, NAMED, room, FONTS.most * unit);
  const isSmall = named.font < FONTS.leastNamed * unit;
  const { font, columns } = isSmall ? fit(boats.length, SMALL, room, FONTS.most * unit) : named;
  const least = FONTS.leastSmall * unit;
  const width = font < least ? "" : `${columns * (isSmall ? SMALL : NAMED).width + 0.1}em`;
  return (
    <div ref={element} class={`boats ${isSmall ? "little" : ""} ${font < least ? "scrolls" : ""}`}>
      <ul style={{ fontSize: `${Math.max(font, least)}px`, width }}>
        {boats.map((boat, index) => (
          <li key={boat.code} style={{ "--n": index % 5 }}>
            <Boat {...boat} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Boat(boat: BoatView) {
  const post = usePost();
  const { state, description, intent } = boat;
  return (
    <div class={`boat ${state}`}>
      <Rigging {...boat} />
      {intent ? (
        <button type="button" aria-label={description} title={description} onClick={() => post(intent)} />
      ) : (
        <span class="unseen">{description}</span>
      )}
    </div>
  );
}

function Rigging({ code, state, status, chest, seats }: BoatView) {
  return (
    <>
      <span class="pennant" />
      <span class="canvas" aria-hidden="true">
        {seats.map(({ name, look, gold, mark }) => (
          <span key={look} class={`hand seat-${look} ${mark}`}>
            <Pirate look={look} portrait />
            <bdi>{name}</bdi>
            {mark === "winner" && <Picture name="crown" />}
            {mark === "holding-up" && <Icon name="clock" />}
            {mark === "away" && <Icon name="moon" />}
            {gold !== null && <b>{gold}</b>}
          </span>
        ))}
      </span>
      <span class="hull" aria-hidden="true">
        <b>{code}</b>
        {chest !== null && state !== "paused" && state !== "abandoned" ? (
          <span>
            <Picture name="coin" />
            {chest}
          </span>
        ) : (
          <span>{status}</span>
        )}
      </span>
    </>
  );
}
