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
    const measure = () => setBox(element.current?.getBoundingClientRect() ?? null);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);

  const layout = box && layOut({ width: box.width, height: box.height });
  const style = layout && {
    "--unit": `${layout.unit}px`,
    "--horizon": `${box.top + layout.horizon}px`,
    "--shore": `${box.top + layout.shore}px`,
    "--right": `${box.right}px`,
  };
  return (
    <div
      ref={element}
      class="scene"
      style={style ?? {}}
      role="img"
      aria-label={description}
      aria-hidden={!description}
    >
      {layout && <Scenery />}
      {layout && children(layout)}
    </div>
  );
}
