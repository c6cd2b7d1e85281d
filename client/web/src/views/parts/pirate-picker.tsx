import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { PiratesView } from "../../presenters/pirates";
import { usePost } from "../post";

export function PiratePicker({ choices, note }: PiratesView) {
  const post = usePost();
  return (
    <fieldset class="pirate-picker" aria-label={words.CHOOSE_PIRATE()}>
      <span aria-hidden="true">{words.CHOOSE_PIRATE()}</span>
      {choices.map(({ label, intent, isChosen }, look) => (
        <button
          key={look}
          type="button"
          class={`seat-${look}`}
          title={label}
          aria-label={label}
          aria-pressed={isChosen}
          onClick={() => intent && post(intent)}
        >
          <Pirate look={look} portrait mood={isChosen ? "glad" : "calm"} />
        </button>
      ))}
      {note && <p class="small">{note}</p>}
    </fieldset>
  );
}
