import type { RoomView } from "../../presenters/room";
import { Button, Buttons } from "../parts/button";
import { Crew } from "../parts/crew";
import { Invite } from "../parts/invite";
import { Beach } from "../scene/beach";

export function Room({ crew, invite, rules, watchers, main, more }: RoomView) {
  return (
    <>
      <Crew cards={crew} />
      <Beach pirates={crew.filter(({ status }) => status !== "free")} />
      <div class="panel">
        <Invite {...invite} />
        {main && <Button action={main} />}
        <Buttons actions={more} layout="row" />
        <p class="small">{rules}</p>
        {watchers && <p class="small">{watchers}</p>}
      </div>
    </>
  );
}
