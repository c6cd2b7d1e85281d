// The keyboard, and double taps.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Keys } from "../presenters/keys";
import type { Post } from "./post";

export function useKeys(keys: Keys, post: Post): void {
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        target.closest("textarea, input:not([type=range])")
      )
        return;
      // A held key is one press, also on a button.
      if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
      const intent = keys[event.key === "?" ? "Slash" : event.code];
      const isButtonsOwn = event.code === "Space" && target.closest("button, a");
      if (!intent || isButtonsOwn || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) post(intent);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [keys, post]);
}

/** A click handler that drops the second half of a double tap, if the first put another button under it. */
export function useDoubleTapGuard(): (event: MouseEvent) => void {
  const tapped = useRef<Element | null>(null);
  return (event) => {
    const button = (event.target as Element).closest("button, dialog");
    if (event.detail > 1 && button !== tapped.current) {
      event.stopPropagation();
      event.preventDefault();
    } else tapped.current = button;
  };
}
