// The answer to the class's question: the votes, and then the games played out beside the exact chances.

import { Picture } from "../../art/pictures";
import * as words from "../../generated/words";
import { Buttons } from "../../views/parts/button";
import { Guide } from "../../views/parts/guide";
import { Board } from "../../views/scene/board";
import type { LessonView, TrialsView } from "../presenters/lesson";
import { PICTURES } from "../presenters/position";

export function Reveal({ scene, guide, text, votes, trials, actions }: LessonView) {
  return (
    <>
      <Board scene={scene} />
      <Guide faces={guide} />
      <div class="panel">
        <section class="votes">
          <h2>{words.CLASS_VOTES()}</h2>
          {votes?.map(({ answer, label, count, share }) => (
            <p key={answer} class={`for-${answer}`}>
              <Picture name={PICTURES[answer]} />
              <span>{label}</span>
              <b style={{ "--share": share }}>{count}</b>
            </p>
          ))}
        </section>
        {trials && <Trials {...trials} />}
        <p class="conclusion">{text}</p>
        <Buttons actions={actions} layout="row" />
      </div>
    </>
  );
}

const Marks = ({ kind, marks }: { kind: string; marks: readonly string[] }) => (
  <div class={`marks ${kind}`}>
    {marks.map((mark) => (
      <span key={mark}>{mark}</span>
    ))}
  </div>
);

function Trials({ text, winMarks, gameMarks, lines }: TrialsView) {
  const steps = winMarks.length - 1;
  return (
    <figure class="trials">
      <h2>{words.SHARE_WON()}</h2>
      <Marks kind="wins" marks={winMarks} />
      <div class="plot" role="img" aria-label={text}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={winMarks.map((_, mark) => `M0 ${mark / steps}H1`).join("")} />
          {lines.map(({ answer, exact }) => (
            <path key={answer} class={`exact for-${answer}`} d={`M0 ${1 - exact}H1`} />
          ))}
        </svg>
        <svg class="played" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ answer, heights }) => (
            <polyline
              key={answer}
              class={`for-${answer}`}
              points={heights.map((height, at) => `${(at + 1) / heights.length},${1 - height}`).join(" ")}
            />
          ))}
        </svg>
      </div>
      <div class="ends">
        {lines.map(({ answer, label, exact, chance, isBest }) => (
          <p key={answer} class={`for-${answer} ${isBest ? "upper" : ""}`} style={{ "--height": exact }}>
            <Picture name={PICTURES[answer]} />
            <span class="unseen">{label}</span> {chance}
          </p>
        ))}
      </div>
      <Marks kind="games" marks={gameMarks} />
      <p class="across">{words.GAMES_PLAYED_OUT()}</p>
      <figcaption>{words.ABOUT_TRIALS()}</figcaption>
    </figure>
  );
}
