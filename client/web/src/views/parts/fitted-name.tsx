import { useLayoutEffect, useRef } from "preact/hooks";

const LEAST_PIXELS = 12;

/** `scrollWidth` would miss a word that reaches only into the padding. */
function isTooNarrow(shown: HTMLElement): boolean {
  const [needed, given] = ["min-content", ""].map((minWidth) => {
    shown.style.minWidth = minWidth;
    return getComputedStyle(shown).width;
  });
  return needed !== given;
}

/** A name that is set smaller until its longest word fits. `room` is anything that changes with its room. */
export function FittedName({ name, kind, room }: { name: string; kind?: string; room?: unknown }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const shown = element.current;
      if (!shown) return;
      Object.assign(shown.style, { fontSize: "", overflowWrap: "normal" });
      let size = Number.parseFloat(getComputedStyle(shown).fontSize);
      while (isTooNarrow(shown) && size > LEAST_PIXELS) {
        size = Math.max(0.9 * size, LEAST_PIXELS);
        shown.style.fontSize = `${size}px`;
      }
      shown.style.overflowWrap = "";
    };
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [name, room]);
  return (
    <bdi ref={element} class={kind}>
      {name}
    </bdi>
  );
}
