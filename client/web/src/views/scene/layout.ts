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
  return {
    ...size,
    unit,
    horizon: backRow - 0.5 * unit,
    shore,
    ships,
    beach: shore + 0.54 * unit + 0.1 * spare,
  };
}

/** For the pictures with no game in them. */
export function layOutBeach(size: Size): Layout {
  const { width, height } = size;
  const unit = Math.min(width / 3, height / 1.3);
  const beach = height - 0.04 * unit - 0.12 * (height - 1.3 * unit);
  const shore = beach - 0.36 * unit;
  const horizon = shore - Math.min(0.2 * height, 0.7 * unit);
  return {
    ...size,
    unit,
    horizon,
    shore,
    beach,
    ships: [{ x: width - 0.42 * unit, y: (horizon + shore) / 2 }],
  };
}

/** The beach has a place for the chest, which is 0, and then one for each pirate. */
export function onBeach({ width, unit, beach }: Layout, place: number, pirates: number): Point {
  const gap = Math.min((width - 0.85 * unit) / pirates, 0.9 * unit);
  const left = (width - 0.85 * unit - gap * pirates) / 2;
  return { x: left + (place ? 0.85 * unit + gap * (place - 0.5) : 0.45 * unit), y: beach };
}

export function onDeck({ unit, ships }: Layout, ship: number): Point {
  const { x, y } = ships[ship - 1] ?? { x: 0, y: 0 };
  return { x: x - 0.26 * unit, y: y - 0.26 * unit };
}

/** As a `style`, for an element that scene.css places. */
export const at = ({ x, y }: Point) => ({ "--x": `${x.toFixed(1)}px`, "--y": `${y.toFixed(1)}px` });
