import type { RoomView } from "../../presenters/room";
import { Button, Buttons } from "../parts/button";
import { Crew } from "../parts/crew";
import { Invite } from "../parts/invite";
import { Series } from "../parts/series";
import { Beach } from "../scene/beach";

export function Room({ crew, invite, series, rules, awaited, watchers, main, more }: RoomView) {
  return (
    <>
      <Crew cards={crew} />
      <Beach pirates={crew.filter(({ status }) => status !== "free")} />
      <div class="panel">
        <Invite {...invite} />
        {series && <Series {...series} />}
        {awaited && <p class="verdict">{awaited}</p>}
        {main && <Button action={main} />}
        <Buttons actions={more} layout="small-tiles" />
        <p class="small">{rules}</p>
        {watchers && <p class="small">{watchers}</p>}
      </div>
    </>
  );
}
