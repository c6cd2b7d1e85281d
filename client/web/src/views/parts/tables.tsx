import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ListingView } from "../../presenters/home";
import { lookAt } from "../../rules/game";
import { Button } from "./button";

export function Tables({ tables }: { tables: readonly ListingView[] }) {
  return (
    <section class="tables">
      <h2>{words.TABLES()}</h2>
      {tables.length === 0 && <p>{words.NO_TABLES()}</p>}
      <ul>
        {tables.map(({ code, status, names, looks, action }) => (
          <li key={code}>
            <p>
              <span class="code">{code}</span> <small>{status}</small>
            </p>
            <p class="names">
              {names.map((name, seat) => (
                <span key={seat}>
                  <Pirate look={lookAt(looks, seat)} portrait />
                  <bdi>{name}</bdi>{" "}
                </span>
              ))}
            </p>
            <Button action={action} />
          </li>
        ))}
      </ul>
    </section>
  );
}
