// Sizing many like things so that all of them are in sight.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../views/scene/layout";

export function useSize<T extends HTMLElement>() {
  const element = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      const { width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
      setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

/** The largest font, up to `most` pixels, at which `count` cells fit the room. A cell is measured in ems. */
export function fit(count: number, cell: Size, room: Size, most: number): { font: number; columns: number } {
  let best = { font: 0, columns: 1 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const font = Math.min(room.width / (columns * cell.width), room.height / (rows * cell.height), most);
    if (font > best.font) best = { font, columns };
  }
  return best;
}

export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
