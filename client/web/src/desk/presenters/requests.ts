// Pupils on another device who ask for their own name or place.

import type { Desk } from "../../generated/protocol";
import * as words from "../../generated/words";
import { compact, sending } from "../../presenters/actions";
import type { Banner } from "../../presenters/banners";

/** More would hide the desk. The rest follow as these are answered. */
const MOST_SHOWN = 3;

export function requestBanners({ requests, people }: Desk): Banner[] {
  return requests.slice(0, MOST_SHOWN).map(({ id, claims, name, number }) => ({
    key: `request request-${id}`,
    text: compact([
      words.ASKS_FOR_NAME({ name }),
      people.some((person) => person.id === claims && !person.away) && words.NAME_IS_IN_USE(),
      words.THEIR_NUMBER({ number }),
    ]).join(" "),
    actions: [
      {
        label: words.ALLOW(),
        icon: "check",
        isMain: true,
        intent: sending({ t: "hand_over", id: claims, to: id }, true),
      },
      { label: words.REFUSE(), icon: "close", intent: sending({ t: "turn_away", id }, true) },
    ],
  }));
}
