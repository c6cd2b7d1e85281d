// The map of the islands. At the desk it is where the teacher picks one to ask about.

import { ISLANDS, type IslandName } from "../../generated/rows";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Model } from "../../model/model";
import { openingVoyage, sending } from "../../presenters/actions";
import { sum } from "../../rules/game";
import { isDesk, puzzlesOf } from "../model";

export const MOST_STARS = 3;

export interface IslandView {
  picture: IslandName;
  label: string;
  name: string;
  /** Null at the desk. */
  stars: number | null;
  isOpen: boolean;
  /** Whether it is the island to sail to next. */
  isNext: boolean;
  intent: Intent;
}

export interface MapView {
  heading: string;
  text: string;
  stars: number | null;
  islands: IslandView[];
}

export function presentMap(model: Model): MapView {
  const { islands: progress, tapped } = puzzlesOf(model);
  const firstWithUnder = (stars: number) => progress?.findIndex((each) => each.open && each.stars < stars);
  const next = [1, MOST_STARS].map(firstWithUnder).find((number) => number !== -1);
  const islands = ISLANDS.map(({ name: picture }, island): IslandView => {
    const label = words.ISLAND_NAMES[picture]();
    const shown = { picture, label, name: label, isNext: island === next };
    if (isDesk(model)) return { ...shown, stars: null, isOpen: true, intent: sending({ t: "ask", island }) };
    const { stars, open } = progress?.[island] ?? { stars: 0, open: island === 0 };
    return {
      ...shown,
      name: `${label} ${open ? words.STARS({ count: stars }) : words.ISLAND_CLOSED()}`,
      stars,
      isOpen: open,
      intent: open ? openingVoyage(island) : { type: "closedIsland", island },
    };
  });
  if (isDesk(model))
    return {
      heading: words.ASK_THE_CLASS(),
      text: tapped === null ? words.PICK_AN_ISLAND() : words.LOADING(),
      stars: null,
      islands,
    };
  const stars = sum(islands.map((island) => island.stars ?? 0));
  const hasAll = stars === MOST_STARS * islands.length;
  const text = tapped !== null ? words.ISLAND_CLOSED : hasAll ? words.EVERY_STAR : words.HOW_TO_EARN_STARS;
  return { heading: words.VOYAGE(), text: text(), stars, islands };
}
