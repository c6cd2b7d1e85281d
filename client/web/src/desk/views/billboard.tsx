import * as words from "../../generated/words";
import { Invite } from "../../views/parts/invite";
import { Scores } from "../../views/parts/scores";
import { Tables } from "../../views/parts/tables";
import { Cover } from "../../views/scene/beach";
import type { BillboardView } from "../presenters/billboard";

export function Billboard({ invite, tables, best }: BillboardView) {
  return (
    <>
      {invite && (
        <>
          <Cover />
          <div class="panel">
            <Invite {...invite} />
          </div>
        </>
      )}
      <div class="panel below">
        {best && (
          <section class="best-today">
            <h2>
              {words.RECORD_PAGES.standings()} · {words.PERIODS.today()}
            </h2>
            <Scores {...best} />
          </section>
        )}
        {invite && <Tables tables={tables} />}
      </div>
    </>
  );
}
