import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ScoreTable, SeriesView } from "../../presenters/scores";
import { usePost } from "../post";

export function Scores({ columns, rows }: ScoreTable) {
  const post = usePost();
  if (!rows.length) return null;
  return (
    <table class="scores">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, place, figures, intent }) => (
          <tr key={name}>
            <th scope="row">
              <div>
                {place && <span class={`medal medal-${place}`}>{place}</span>}
                {intent ? (
                  <button type="button" aria-label={words.PAGE_OF({ name })} onClick={() => post(intent)}>
                    <bdi>{name}</bdi>
                  </button>
                ) : (
                  <bdi>{name}</bdi>
                )}
              </div>
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Today's best, for the big screen. */
export function Leaders({ table }: { table: ScoreTable | null }) {
  if (!table) return null;
  return (
    <section class="best-today">
      <h2>
        {words.RECORD_PAGES.standings()} · {words.PERIODS.today()}
      </h2>
      <Scores {...table} />
    </section>
  );
}

export function Series({ game, wins, text }: SeriesView) {
  return (
    <p class="series" title={text}>
      {game} <span class="unseen">{text}</span>
      <Picture name="crown" />
      {wins.map((count, seat) => (
        <span key={seat} class={`seat-${seat}`} aria-hidden="true">
          <Pirate seat={seat} portrait />
          {count}
        </span>
      ))}
    </p>
  );
}
