// What an entrant, the desk and the big screen all show of a tournament.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { LeaderView, RoundsView } from "../../presenters/tournament";
import { Countdown } from "./countdown";

/** A trail on a treasure map, with a stop for each round. */
export function Rounds({ stops, description }: RoundsView) {
  return (
    <div class="rounds" role="img" aria-label={description}>
      {stops.map((stop, index) => (
        <span key={index} class={stop}>
          {stop === "done" ? <Icon name="check" /> : index + 1}
        </span>
      ))}
      <Picture name="trophy" />
    </div>
  );
}

export function Leader({ place, name, note, pirate, points, gold, score, share }: LeaderView) {
  return (
    <>
      <b class={`place place-${place}`}>{place ?? "–"}</b>
      <Pirate look={pirate} portrait />
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
      <small aria-hidden="true">
        <Picture name="coin" />
        {gold}
      </small>
      <b aria-hidden="true">{points}</b>
      <span class="unseen">{score}</span>
      <i style={{ "--share": share }} />
    </>
  );
}

export function Leaders({ leaders }: { leaders: readonly LeaderView[] }) {
  if (!leaders.length) return null;
  return (
    <ol class="leaders" data-heading={words.TOURNAMENT_COLUMNS.points()}>
      {leaders.map((leader) => (
        <li key={leader.id} class={`leader seat-${leader.pirate} ${leader.isYou ? "you" : ""}`}>
          <Leader {...leader} />
        </li>
      ))}
    </ol>
  );
}

export function NextRound({ at }: { at: number | null }) {
  return at === null ? null : <Countdown deadline={at} say={words.NEXT_ROUND_IN} />;
}
