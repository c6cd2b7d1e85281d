import type { ListingView } from "../../presenters/home";
import type { InviteView } from "../../presenters/invite";
import type { ScoreTable } from "../../presenters/scores";
import { Invite } from "../parts/invite";
import { Leaders } from "../parts/scores";
import { Tables } from "../parts/tables";
import { Cover } from "../scene/beach";

interface Props {
  invite: InviteView;
  tables: readonly ListingView[];
  leaders: ScoreTable | null;
}

/** The big screen for the whole server. */
export function Billboard({ invite, tables, leaders }: Props) {
  return (
    <>
      <Cover />
      <div class="panel">
        <Invite {...invite} />
      </div>
      <div class="panel below">
        <Leaders table={leaders} />
        <Tables tables={tables} />
      </div>
    </>
  );
}
