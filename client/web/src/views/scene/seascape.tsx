import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scenery } from "../../art/scenery";
import type { Layout, Size } from "./layout";

interface Props {
  layOut(size: Size): Layout;
  description?: string;
  children(layout: Layout): ComponentChildren;
}

/** Measures the room left for the picture, and draws the sky, the sea and the shore to fit. */
export function Seascape({ layOut, description, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<DOMRect | null>(null);
  useLayoutEffect(() => {
    const measure = () => {
      const found = element.current?.getBoundingClientRect();
      setBox(found ? new DOMRect(found.x + scrollX, found.y + scrollY, found.width, found.height) : null);
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);

  const layout = box && layOut({ width: box.width, height: box.height });
  return (
    <div
      ref={element}
      class="scene"
      style={layout ? measures(layout, box) : {}}
      role="img"
      aria-label={description}
      aria-hidden={!description}
    >
      {layout && <Scenery />}
      {layout && children(layout)}
    </div>
  );
}

/** The scenery fills the page, so its places are measured from the page's corner. */
function measures({ unit, width, horizon, shore, sun, island }: Layout, { top, left, right }: DOMRect) {
  const { x, y } = sun ?? { x: width - 0.4 * unit, y: Math.max(0.3 * unit, horizon - 1.5 * unit) };
  return {
    "--unit": `${unit}px`,
    "--top": `${top}px`,
    "--right": `${right}px`,
    "--horizon": `${top + horizon}px`,
    "--shore": `${top + shore}px`,
    "--sun-x": `${left + x}px`,
    "--sun-y": `${top + y}px`,
    "--island-x": `${left + (island ?? 0.3 * width)}px`,
  };
}
