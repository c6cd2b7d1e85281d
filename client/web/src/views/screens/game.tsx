import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import type { GameView, StoryView } from "../../presenters/game";
import { IconButton } from "../parts/button";
import { Controls } from "../parts/controls";
import { Countdown } from "../parts/countdown";
import { Crew } from "../parts/crew";
import { Guide } from "../parts/guide";
import { Invite } from "../parts/invite";
import { Log } from "../parts/log";
import { Board } from "../scene/board";

export function Game({ crew, scene, story, guide, controls, log, invite }: GameView) {
  return (
    <>
      <Crew cards={crew} />
      <Board scene={scene} />
      <Story {...story} />
      <Controls {...controls} />
      <Guide faces={guide} />
      <div class="panel aside">{invite ? <Invite {...invite} /> : <Log {...log} />}</div>
    </>
  );
}

function Story({ look, turn, deadline, lastMove, stopping, advice, coach }: StoryView) {
  return (
    <div class={`story seat-${look} ${advice === null ? "" : "coached"}`}>
      <Pirate key={look} look={look} portrait />
      <h2>
        {turn} {deadline !== null && <Countdown deadline={deadline} />}
      </h2>
      {coach && <IconButton action={coach} />}
      <div class="lines">
        <p class="last-move">{lastMove}</p>
        {stopping && (
          <p>
            <Picture name="hand" /> {stopping}
          </p>
        )}
        {advice && (
          <p>
            <Picture name="parrot" /> {advice}
          </p>
        )}
      </div>
    </div>
  );
}
