// The desk: the tables sail on the sea, and the people stand on the beach.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Ship } from "../../art/ship";
import * as words from "../../generated/words";
import { Button, Buttons, IconButton } from "../../views/parts/button";
import { Invite } from "../../views/parts/invite";
import { MANY, matching, SearchBox } from "../../views/parts/search";
import { Leader, NextRound, Rounds } from "../../views/parts/tournament";
import { usePost } from "../../views/post";
import type { Layout, Size } from "../../views/scene/layout";
import { Seascape } from "../../views/scene/seascape";
import type { DeskView } from "../presenters/desk";
import type { TournamentPanelView } from "../presenters/tournament";
import { Boats } from "./boats";
import { ConnectionHelp, Reach } from "./hosting";

function layOutSea(size: Size): Layout {
  const unit = Math.min(size.width / 4, size.height / 2.6);
  return { ...size, unit, horizon: 0.3 * size.height, shore: size.height, beach: size.height, ships: [] };
}

export function DeskScreen(desk: DeskView) {
  return (
    <>
      <div class={`switches ${desk.isFamily ? "for-family" : ""}`}>
        <Buttons actions={desk.controls} layout="row" />
      </div>
      <TournamentPanel {...desk.panel}>
        <Reach {...desk.reach} />
      </TournamentPanel>
      {desk.help && <ConnectionHelp {...desk.help} />}
      <Seascape layOut={layOutSea}>{() => null}</Seascape>
      {!desk.help && <Sea {...desk} />}
      <People {...desk} />
    </>
  );
}

function Sea({ isPaused, tablesHeading, calls, tidy, boats }: DeskView) {
  return (
    <section class="sea">
      <header>
        <h2>{tablesHeading}</h2>
        <p role="status" class={isPaused ? "all-paused" : ""}>
          {isPaused && words.ALL_PAUSED()}
        </p>
        <div class="calls">
          {calls.map((call) => (
            <Button key={call.name} action={call} />
          ))}
        </div>
        {tidy && <Button action={tidy} />}
      </header>
      {boats.length > 0 ? (
        <Boats boats={boats} />
      ) : (
        <div class="calm">
          <div class="afloat seat-none">
            <Ship number={5} />
          </div>
          <p>{words.NO_TABLES_AT_DESK()}</p>
        </div>
      )}
    </section>
  );
}

function People({ peopleHeading, people, missing }: DeskView) {
  const post = usePost();
  const [typed, setTyped] = useState("");
  const isFound = matching(typed);
  return (
    <section class="people">
      <header>
        <h2>{peopleHeading}</h2>
        {(people.length > MANY || typed) && <SearchBox typed={typed} onType={setTyped} />}
      </header>
      <ul tabIndex={people.length ? undefined : 0} aria-label={peopleHeading}>
        {people
          .filter(({ name }) => isFound(name))
          .map(({ id, name, pirate, state, icon, description, intent }) => (
            <li key={id}>
              <button
                type="button"
                class={`person is-${state}`}
                aria-label={description}
                title={description}
                onClick={() => post(intent)}
              >
                <Pirate look={pirate} portrait />
                <bdi>{name}</bdi>
                {icon && <Icon name={icon} />}
              </button>
            </li>
          ))}
        {missing
          .filter(({ label }) => isFound(label))
          .map(({ label, name, about, intent }) => (
            <li key={label}>
              <button
                type="button"
                class="person is-missing"
                aria-label={name}
                title={about}
                onClick={() => intent && post(intent)}
              >
                <bdi>{label}</bdi>
              </button>
            </li>
          ))}
        {people.length + missing.length === 0 && (
          <li class="nobody">
            <Picture name="parrot" /> {words.NOBODY_HERE()}
          </li>
        )}
      </ul>
    </section>
  );
}

function TournamentPanel({
  heading,
  options,
  rounds,
  text,
  nextAt,
  invite,
  actions,
  standings,
  children,
}: TournamentPanelView & { children: ComponentChildren }) {
  const post = usePost();
  return (
    <section class="panel running">
      <header>
        <h2 class="headline">{heading}</h2>
        {options && <IconButton action={options} />}
      </header>
      {rounds && <Rounds {...rounds} />}
      {invite && <Invite {...invite} />}
      <p>
        {text} <NextRound at={nextAt} />
      </p>
      <Buttons actions={actions} layout="row" />
      {invite && standings.length === 0 && children}
      {standings.length > 0 && (
        <ol class="leaders" data-heading={words.TOURNAMENT_COLUMNS.points()}>
          {standings.map((row) => (
            <li key={row.id}>
              <button type="button" class={`leader seat-${row.pirate}`} onClick={() => post(row.intent)}>
                <Leader {...row} />
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
