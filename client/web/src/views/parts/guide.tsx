import { Face } from "../../art/die";
import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import * as words from "../../generated/words";
import type { FaceView } from "../../presenters/guide";

const NEXT_ICONS = { choice: "again", turn_ends: "skip", game_ends: "flag" } as const;

/** What each face would do. On a phone only its pictures show. */
export function Guide({ faces }: { faces: readonly FaceView[] }) {
  return (
    <ol class="guide" aria-label={words.WHAT_FACES_DO()}>
      {faces.map(({ face, picture, text, gain, next, nextText }) => (
        <li key={face} class={next} title={`${text}; ${nextText}`}>
          <Face face={face} />
          <Picture name={picture} />
          <span class="words">
            <span class="unseen">{face}: </span>
            {text} <small>{nextText}</small>
          </span>
          <span class="gain" aria-hidden="true">
            {gain}
          </span>
          <Icon name={NEXT_ICONS[next]} />
        </li>
      ))}
    </ol>
  );
}
