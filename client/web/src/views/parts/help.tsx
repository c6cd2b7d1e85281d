import { Picture } from "../../art/pictures";
import * as words from "../../generated/words";
import type { HelpView } from "../../presenters/dialogs/view";
import { Guide } from "./guide";

export function Help({ guide, rolls, choice, keys }: HelpView) {
  return (
    <>
      <ul class="rolls">
        {rolls.map(({ picture, kind, effect }) => (
          <li key={kind}>
            <Picture name={picture} />
            <p>
              <strong>{kind}</strong> {effect}
            </p>
          </li>
        ))}
      </ul>
      <p>{choice}</p>
      {guide.length > 0 && <h3>{words.WHAT_FACES_DO()}</h3>}
      {guide.length > 0 && <Guide faces={guide} />}
      <ul class="keys small">
        {keys.map(([key, action]) => (
          <li key={key}>
            <kbd>{key}</kbd> {action}
          </li>
        ))}
      </ul>
    </>
  );
}
