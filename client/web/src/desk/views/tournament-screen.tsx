// A tournament on the big screen: the crew gathers, the boats sail, the scores go up, and then the podium.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Ship } from "../../art/ship";
import { Chest } from "../../art/treasure";
import { OPENING_CHEST } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { LeaderView } from "../../presenters/tournament";
import { sum } from "../../rules/game";
import { FittedName } from "../../views/parts/fitted-name";
import { Invite } from "../../views/parts/invite";
import { Leaders, NextRound, Rounds } from "../../views/parts/tournament";
import { Confetti } from "../../views/scene/beach";
import { Decorations } from "../../views/scene/board";
import type { Layout, Size } from "../../views/scene/layout";
import { Seascape } from "../../views/scene/seascape";
import type { BigScreenView, PrizeView } from "../presenters/big-screen";
import { Boats } from "./boats";
import { fit, rem, useSize } from "./fit";

/** Where the horizon, the shore and the palm's foot are, as shares of the picture's height. */
const COASTS = {
  gathering: [0.2, 0.28, 0.33],
  round: [0.27, 1.2, 1.8],
  scores: [0.5, 0.82, 0.97],
  podium: [0.55, 0.82, 0.94],
} as const;

/** In ems, with the gap around each, as in tournament-screen.css. */
const STANDING = { width: 7.4, height: 7.8 };
const NAME_TAG = { width: 1.4, height: 1.6 };
const LETTER_WIDTH = 0.53;
/** How much of the beach rows of name tags can cover, with their ragged ends. */
const FILLED = 0.9;
const MOST_STANDING = 40;

export function TournamentScreen({ heading, text, rounds, nextAt, invite, isLocked, stage }: BigScreenView) {
  const layOut = (size: Size): Layout => {
    const [horizon = 0, shore = 0, beach = 0] = COASTS[stage.kind].map((share) => share * size.height);
    return { ...size, unit: Math.min(size.width / 4.5, size.height / 3.6), horizon, shore, beach, ships: [] };
  };
  const hasSide = stage.kind !== "podium" || stage.prize || stage.others.length > 0;
  return (
    <>
      <Seascape layOut={layOut}>{(layout) => <Decorations layout={layout} />}</Seascape>
      <section class={`stage at-${stage.kind}`}>
        <header>
          <h2>{heading}</h2>
          {stage.kind === "round" ? (
            <Voyage done={stage.done} />
          ) : (
            stage.kind === "scores" && <Rounds {...rounds} />
          )}
          <p role="status">{stage.kind === "scores" ? <NextRound at={nextAt} /> : text}</p>
        </header>
        {stage.kind === "gathering" && <Gathering entrants={stage.entrants} />}
        {stage.kind === "round" && <Boats boats={stage.boats} />}
        {stage.kind === "scores" && <Leaders leaders={stage.leaders} />}
        {stage.kind === "podium" && <Podium steps={stage.steps} />}
      </section>
      {hasSide && (
        <div class={`panel beside-${stage.kind} ${isLocked ? "is-locked" : ""}`}>
          {stage.kind === "round" && <Leaders leaders={stage.leaders} />}
          {stage.kind === "podium" && stage.prize && <Prize {...stage.prize} />}
          {stage.kind === "podium" && <Leaders leaders={stage.others} />}
          {invite && <Invite {...invite} />}
          {isLocked && (
            <p class="locked">
              <Icon name="lock" /> {words.DOOR_LOCKED()}
            </p>
          )}
        </div>
      )}
    </>
  );
}

function Gathering({ entrants }: { entrants: readonly LeaderView[] }) {
  const [element, room] = useSize<HTMLDivElement>();
  const isCrowd = entrants.length > MOST_STANDING;
  const most = 1.3 * rem();
  const { font, columns } = fit(entrants.length, STANDING, room, most);
  const tagsArea = sum(
    entrants.map(({ name }) => (NAME_TAG.width + LETTER_WIDTH * name.length) * NAME_TAG.height),
  );
  const style = isCrowd
    ? { fontSize: `${Math.min(Math.sqrt((FILLED * room.width * room.height) / tagsArea), most)}px` }
    : { fontSize: `${font}px`, width: `${columns * STANDING.width + 0.1}em` };
  return (
    <div ref={element} class={`gathering ${isCrowd ? "crowd" : ""}`}>
      <ul style={style}>
        {entrants.map(({ id, name, pirate }) => (
          <li key={id} class={`seat-${pirate}`}>
            {!isCrowd && <Pirate look={pirate} />}
            <FittedName name={name} room={style.fontSize} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The ship sails to the chest as the round's chests empty. */
function Voyage({ done }: { done: number }) {
  return (
    <div class="voyage" style={{ "--done": done }} aria-hidden="true">
      <div class="seat-0">
        <Ship number={5} />
      </div>
      <Chest coins={OPENING_CHEST} />
    </div>
  );
}

function Podium({ steps }: { steps: readonly LeaderView[][] }) {
  return (
    <>
      <ol class="podium">
        {steps.map((step, index) => (
          <li
            key={index}
            class={`step-${index} place-${step[0]?.place}`}
            style={{ "--sharing": step.length }}
          >
            <div class="medallists">
              {step.map(({ id, name, pirate, place }) => (
                <div key={id}>
                  <FittedName name={name} room={step.length} />
                  {place === 1 && <Picture name="crown" />}
                  <Pirate look={pirate} />
                </div>
              ))}
            </div>
            <p>
              <b>{step[0]?.place}</b> {words.TOURNAMENT_COLUMNS.points()}: {step[0]?.points}{" "}
              <small>
                <Picture name="coin" />
                <span class="unseen">{words.TOURNAMENT_COLUMNS.gold()}: </span>
                {step[0]?.gold}
              </small>
            </p>
          </li>
        ))}
      </ol>
      <Confetti />
    </>
  );
}

function Prize({ names, text }: PrizeView) {
  return (
    <div class="prize">
      <Picture name="parrot" />
      <h2>{words.PRIZE_FOR_CHOICES()}</h2>
      {names.map((name) => (
        <FittedName key={name} name={name} />
      ))}
      <p class="small">{text}</p>
    </div>
  );
}
