import { Picture } from "../../art/pictures";
import type { TutorialView } from "../../presenters/tutorial";
import { Button, Buttons } from "../parts/button";
import { Controls } from "../parts/controls";
import { Crew } from "../parts/crew";
import { Guide } from "../parts/guide";
import { Piles } from "../parts/piles";
import { Board } from "../scene/board";

export function Tutorial({
  progress,
  text,
  skip,
  crew,
  scene,
  guide,
  piles,
  controls,
  actions,
}: TutorialView) {
  return (
    <>
      <Crew cards={crew} />
      <Board scene={scene} />
      <div class="story lesson">
        <Picture name="map" />
        <h2>{progress}</h2>
        {skip && <Button action={skip} />}
        <p class="lines" aria-live="polite">
          {text}
        </p>
      </div>
      {piles ? (
        <div class="controls ending">
          <Buttons actions={actions} layout="row" />
        </div>
      ) : (
        <Controls {...controls}>
          <Buttons actions={actions} layout="row" />
        </Controls>
      )}
      {piles ? <Piles piles={piles} /> : <Guide faces={guide} />}
    </>
  );
}
