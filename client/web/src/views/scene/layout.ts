// Where things stand in a picture of any shape. Lengths are in pixels, and a point is a thing's foot.

import { SHIPS } from "../../generated/protocol";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Layout extends Size {
  /** A ship's width and height. Everything else is drawn in proportion to it. */
  unit: number;
  horizon: number;
  shore: number;
  ships: Point[];
  /** The line that things on the beach stand on. */
  beach: number;
  /** The sand left free at either end of that line. */
  margin?: number;
  /** The sun's middle, and how far across the lighthouse stands. Both have a usual place. */
  sun?: Point;
  island?: number;
  whale?: Point;
}

/** How many ships wide and high the picture is, with the five in one row, and in rows of three and two. */
const ONE_ROW = { width: 5.2, height: 1.85 };
const TWO_ROWS = { width: 3.15, height: 2.62 };

export function layOutBoard(size: Size): Layout {
  const unitFor = (needed: Size) => Math.min(size.width / needed.width, size.height / needed.height);
  const isOneRow = unitFor(ONE_ROW) >= unitFor(TWO_ROWS);
  const needed = isOneRow ? ONE_ROW : TWO_ROWS;
  const unit = unitFor(needed);
  const spare = size.height - needed.height * unit;
  const backRow = unit + 0.4 * spare;
  const frontRow = backRow + (isOneRow ? 0.1 * unit + 0.2 * spare : 0.86 * unit + 0.25 * spare);
  const ships = SHIPS.map((_, index) => {
    if (isOneRow) return { x: size.width * (0.11 + index * 0.195), y: index % 2 ? frontRow : backRow };
    const across = index < 3 ? index - 1 : index - 3.5;
    return {
      x: size.width / 2 + across * Math.min(size.width / 3.1, 1.4 * unit),
      y: index < 3 ? backRow : frontRow,
    };
  });
  const shore = frontRow + 0.2 * unit + 0.15 * spare;
  const horizon = backRow - 0.5 * unit;
  /** Between two sails, so that it is not hidden. */
  const after = (ship: number) => ((ships[ship - 1]?.x ?? 0) + (ships[ship]?.x ?? 0)) / 2 + 0.13 * unit;
  const lastShip = ships.at(-1)?.x ?? 0;
  return {
    ...size,
    unit,
    horizon,
    shore,
    ships,
    beach: shore + 0.54 * unit + 0.1 * spare,
    sun: { x: after(isOneRow ? 4 : 2), y: Math.max(0.27 * unit, horizon - unit) },
    island: after(1) - 0.08 * unit,
    whale: isOneRow ? undefined : { x: (lastShip + 0.55 * unit + size.width) / 2, y: frontRow - 0.08 * unit },
  };
}

/** For the pictures with no game in them. */
export function layOutBeach(size: Size): Layout {
  const { width, height } = size;
  const unit = Math.min(width / 3.4, height / 1.35);
  const spare = height - 1.35 * unit;
  const beach = height - 0.05 * unit - 0.08 * spare;
  const shore = beach - 0.34 * unit;
  const sea = 0.4 * unit + Math.min(0.25 * spare, 0.4 * unit);
  const horizon = shore - sea;
  const afloat = horizon + 0.4 * sea - 0.06 * unit;
  const hasSky = horizon > 1.3 * unit;
  return {
    ...size,
    unit,
    horizon,
    shore,
    beach,
    margin: 0.24 * unit,
    ships: [{ x: width - 0.36 * unit, y: afloat }],
    // A low sky has no room for the sun.
    sun: hasSky ? undefined : { x: width + 9 * unit, y: 0 },
    island: hasSky ? undefined : 0.72 * unit,
    whale: sea > 0.6 * unit ? { x: 0.56 * width, y: afloat + 0.04 * unit } : undefined,
  };
}

/** The beach has a place for the chest, which is 0, and then one for each pirate. */
export function onBeach({ width, unit, beach, margin = 0 }: Layout, place: number, pirates: number): Point {
  const gap = Math.min((width - 2 * margin - 0.85 * unit) / pirates, 0.8 * unit);
  const left = (width - 0.85 * unit - gap * pirates) / 2;
  return { x: left + (place ? 0.85 * unit + gap * (place - 0.5) : 0.45 * unit), y: beach };
}

export function onDeck({ unit, ships }: Layout, ship: number): Point {
  const { x, y } = ships[ship - 1] ?? { x: 0, y: 0 };
  return { x: x - 0.26 * unit, y: y - 0.26 * unit };
}

/** As a `style`, for an element that scene.css places. */
export const at = ({ x, y }: Point) => ({ "--x": `${x.toFixed(1)}px`, "--y": `${y.toFixed(1)}px` });
