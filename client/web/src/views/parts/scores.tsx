import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ScoreTable } from "../../presenters/standings";
import { usePost } from "../post";

export function Scores({ caption, columns, rows }: ScoreTable) {
  const post = usePost();
  if (!rows.length) return null;
  return (
    <table class="scores">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, look, note, place, figures, intent }, row) => (
          <tr key={row}>
            <th scope="row">
              <div>
                {place && <span class={`medal medal-${place}`}>{place}</span>}
                {typeof look === "number" && <Pirate look={look} portrait />}
                {intent ? (
                  <button type="button" aria-label={words.PAGE_OF({ name })} onClick={() => post(intent)}>
                    <bdi>{name}</bdi>
                  </button>
                ) : (
                  <bdi>{name}</bdi>
                )}
                {note && <small>{note}</small>}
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
