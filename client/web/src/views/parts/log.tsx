import { Shape } from "../../art/pirate";
import * as words from "../../generated/words";
import type { LogView } from "../../presenters/log";
import { Ask } from "./ask";

export function Log({ lines, chat }: LogView) {
  return (
    <div class="log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section tabIndex={0} aria-label={words.LOG()}>
        <ol>
          {lines.map(({ id, text, look, isChat }) => (
            <li key={id} class={isChat ? "chat" : ""}>
              {look !== null && <Shape look={look} />}
              {text}
            </li>
          ))}
        </ol>
      </section>
      {chat && <Ask question={chat} />}
    </div>
  );
}
