import type { ListingView } from "../../presenters/home";
import type { InviteView } from "../../presenters/invite";
import { Invite } from "../parts/invite";
import { Tables } from "../parts/tables";
import { Cover } from "../scene/beach";

/** The big screen for the whole server. */
export function Billboard({ invite, tables }: { invite: InviteView; tables: readonly ListingView[] }) {
  return (
    <>
      <Cover />
      <div class="panel">
        <Invite {...invite} />
      </div>
      <div class="panel below">
        <Tables tables={tables} />
      </div>
    </>
  );
}
