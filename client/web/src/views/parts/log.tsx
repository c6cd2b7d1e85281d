import { useLayoutEffect, useRef } from "preact/hooks";
import { Shape } from "../../art/pirate";
import * as words from "../../generated/words";
import type { LogView } from "../../presenters/log";
import { Ask } from "./ask";

export function Log({ lines, chat }: LogView) {
  const list = useRef<HTMLOListElement>(null);
  const latest = lines.at(-1)?.id;
  useLayoutEffect(() => {
    if (latest) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [latest]);
  return (
    <div class="log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol ref={list} tabIndex={0} aria-label={words.LOG()}>
        {lines.map(({ id, text, seat, isChat }) => (
          <li key={id} class={isChat ? "chat" : ""}>
            {seat !== null && <Shape seat={seat} />}
            {text}
          </li>
        ))}
      </ol>
      {chat && <Ask question={chat} />}
    </div>
  );
}
