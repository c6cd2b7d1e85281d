import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import { Buttons, IconButton } from "../../views/parts/button";
import { Crew } from "../../views/parts/crew";
import { Guide } from "../../views/parts/guide";
import { usePost } from "../../views/post";
import { Confetti } from "../../views/scene/beach";
import { Board } from "../../views/scene/board";
import type { IslandPuzzleView, ProgressView } from "../presenters/island";
import { type ChoiceView, PICTURES, type PuzzleView } from "../presenters/position";

export function Puzzle(view: PuzzleView & Partial<IslandPuzzleView>) {
  const { crew, scene, guide, look, mood, heading, text, choices, next, actions, progress, hasNewStar } =
    view;
  const [roll, stop] = choices;
  return (
    <>
      <Crew cards={crew} />
      <Board scene={scene} />
      {hasNewStar && (
        <div class="new-star">
          <Confetti />
          <Picture name="star" />
        </div>
      )}
      <div class={`story seat-${look} ${mood === "glad" ? mood : ""}`}>
        <Pirate key={mood} look={look} portrait mood={mood} />
        <h2 aria-live="polite">{heading}</h2>
        {roll && (
          <div class="ways">
            {actions.map((action) => (
              <IconButton key={action.label} action={action} />
            ))}
          </div>
        )}
        <div class="lines">
          <p aria-live="polite">{text}</p>
          {progress && <Progress {...progress} />}
        </div>
      </div>
      <div class={`controls seat-${look}`}>
        {roll && <Choice {...roll} />}
        {next ? (
          <IconButton action={next} />
        ) : (
          roll &&
          !roll.chance && (
            <b class="or" aria-hidden="true">
              ?
            </b>
          )
        )}
        {stop && <Choice {...stop} />}
        {!roll && <Buttons actions={actions} layout="row" />}
      </div>
      <Guide faces={guide} />
    </>
  );
}

function Choice({ answer, label, intent, isChosen, chance }: ChoiceView) {
  const post = usePost();
  return (
    <button
      type="button"
      class={`button move offered ${chance ? (chance.isBest ? "best" : "worse") : ""}`}
      aria-disabled={!intent}
      aria-pressed={isChosen}
      onClick={() => intent && post(intent)}
    >
      <Picture name={PICTURES[answer]} />
      <span>{label}</span>
      {chance && (
        <span class="odds" style={{ "--share": chance.share }} title={words.CHANCE_TO_WIN()}>
          <Picture name="crown" />
          <span class="unseen">{words.CHANCE_TO_WIN()}</span> {chance.text}
        </span>
      )}
      {(chance ? chance.isBest : isChosen) && <Icon name="check" />}
    </button>
  );
}

function Progress({ text, stars }: ProgressView) {
  return (
    <div class="progress" role="img" aria-label={text} title={text}>
      {stars.map(({ isEarned, steps }, star) => (
        <span key={star} class={isEarned ? "earned" : ""}>
          {[...steps, { picture: "star", isDone: isEarned } as const].map(({ picture, isDone }, step) => (
            <span key={step} class={isDone ? "done" : "to-do"}>
              <Picture name={picture} />
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
