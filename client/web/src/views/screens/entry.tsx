import type { EntryView, StandingView } from "../../presenters/entry";
import { Buttons } from "../parts/button";
import { PiratePicker } from "../parts/pirate-picker";
import { Leaders, NextRound, Rounds } from "../parts/tournament";
import { Beach } from "../scene/beach";

/** An entrant's own screen, before the first round, between rounds and at the end. */
export function Entry({ pirate, pirates, heading, rounds, standing, leaders, note, actions }: EntryView) {
  return (
    <>
      <Beach pirates={[pirate]} />
      <div class="panel">
        <h2 class="headline">{heading}</h2>
        <Rounds {...rounds} />
        <Standing {...standing} />
        {pirates && <PiratePicker {...pirates} />}
        <Leaders leaders={leaders} />
        {note && <p class="small">{note}</p>}
        <Buttons actions={actions} layout="row" />
      </div>
    </>
  );
}

export function Standing({ place, lines, next, nextAt }: StandingView) {
  return (
    <div class="standing" role="status">
      {place !== null && (
        <b class={`place place-${place}`} aria-hidden="true">
          {place}
        </b>
      )}
      <p>
        {lines.map((line) => (
          <span key={line}>{line} </span>
        ))}
        <small>{nextAt === null ? next : <NextRound at={nextAt} />}</small>
      </p>
    </div>
  );
}
