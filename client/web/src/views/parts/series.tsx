import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import type { SeriesView } from "../../presenters/series";

export function Series({ game, wins, looks, text }: SeriesView) {
  return (
    <p class="series" title={text}>
      {game} <span class="unseen">{text}</span>
      <Picture name="crown" />
      {wins.map((count, seat) => (
        <span key={seat} class={`seat-${looks[seat]}`} aria-hidden="true">
          <Pirate look={looks[seat] ?? seat} portrait />
          {count}
        </span>
      ))}
    </p>
  );
}
