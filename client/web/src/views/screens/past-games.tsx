import { useLayoutEffect, useRef } from "preact/hooks";
import { Face } from "../../art/die";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import { formatted } from "../../language";
import type { DayView, DiceView, GameRow, PastView, TournamentRow } from "../../presenters/past-games";
import { range } from "../../rules/game";
import { Button, Buttons, IconButton } from "../parts/button";
import { Scores } from "../parts/scores";
import { usePost } from "../post";
import { Cover } from "../scene/beach";

export function PastGames({
  heading,
  back,
  choices,
  days,
  programs,
  tournaments,
  lead,
  raid,
  stars,
  skill,
  table,
  dice,
  games,
  older,
  notes,
}: PastView) {
  return (
    <>
      <Cover />
      <div class="panel" key={heading}>
        <div class="stepper">
          <IconButton action={back} />
          <h2>
            <bdi>{heading}</bdi>
          </h2>
        </div>
        {choices.map((actions, index) => (
          <Buttons key={index} actions={actions} layout={index ? "chips" : "tabs"} />
        ))}
        {days.length > 0 && <Days days={days} />}
        <p role="status">{lead}</p>
        {stars && <Stars {...stars} />}
        {skill && <SkillChart {...skill} />}
        {raid && <Button action={raid} />}
        {table && <Scores {...table} />}
        {programs && <Button action={programs} />}
        {tournaments.map((tournament, index) => (
          <Finished key={tournament.number} {...tournament} isOpen={index === 0} />
        ))}
        {dice && <DiceChart {...dice} />}
        {games.length > 0 && <GameList games={games} />}
        {older && <Button action={older} />}
        {notes.map((note) => (
          <p key={note} class="small">
            {note}
          </p>
        ))}
      </div>
    </>
  );
}

function Stars({ counts, text }: NonNullable<PastView["stars"]>) {
  return (
    <p class="voyage-stars">
      {text}
      {counts.map((count, island) => (
        <span key={island}>
          {range(count).map((star) => (
            <Picture key={star} name="star" />
          ))}
        </span>
      ))}
    </p>
  );
}

function Days({ days }: { days: readonly DayView[] }) {
  const post = usePost();
  return (
    <div class="days">
      {days.map(({ label, limit, day }) => (
        <label key={limit}>
          {label}
          <input
            class="search"
            type="date"
            max="9999-12-31"
            defaultValue={day}
            onChange={({ currentTarget }) =>
              post({ type: "pastFilter", filter: { [limit]: currentTarget.value } })
            }
          />
        </label>
      ))}
    </div>
  );
}

function Finished({ heading, about, table, isOpen }: TournamentRow & { isOpen: boolean }) {
  return (
    <details class="finished-tournament" open={isOpen}>
      <summary>
        <Picture name="trophy" />
        <span>
          {heading} <small>{about}</small>
        </span>
      </summary>
      <Scores {...table} />
    </details>
  );
}

function SkillChart({ points, from, to, text }: NonNullable<PastView["skill"]>) {
  const x = (index: number) => (points.length > 1 ? index / (points.length - 1) : 0.5);
  return (
    <section class="skill">
      <h3>{words.SKILL_OVER_TIME()}</h3>
      <div class="chart seat-0" role="img" aria-label={text}>
        <small>{formatted("wholePercent", 1)}</small>
        <small>{formatted("wholePercent", 0)}</small>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.map((skill, index) => `${x(index)},${1 - skill}`).join(" ")} />
        </svg>
        {points.map((skill, index) => (
          <span key={index} style={{ "--x": x(index), "--y": skill }} />
        ))}
      </div>
      <small>{from}</small> <small>{to}</small>
    </section>
  );
}

function DiceChart({ bars, expected, low, high }: DiceView) {
  return (
    <figure class="dice-chart" style={{ "--expected": expected, "--low": low, "--high": high }}>
      <ul>
        {bars.map(({ face, count, height, text }) => (
          <li key={face} style={{ "--height": height }}>
            <span class="unseen">{text}</span>
            <b aria-hidden="true">{count}</b>
            <Face face={face} />
          </li>
        ))}
      </ul>
      <figcaption class="small">{words.CHANCE_PREDICTS()}</figcaption>
    </figure>
  );
}

function GameList({ games }: { games: readonly GameRow[] }) {
  const lastOpened = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    lastOpened.current?.scrollIntoView({ block: "center" });
    lastOpened.current?.querySelector("button")?.focus();
  }, []);
  return (
    <div class="tables">
      <ul>
        {games.map(({ when, players, action, wasOpened }) => (
          <li key={action.name} ref={wasOpened ? lastOpened : undefined}>
            <small>{when}</small>
            <p class="names">
              {players.map(({ name, look, note, real, isWinner }, seat) => (
                <span key={seat}>
                  <Pirate look={look} portrait />
                  <bdi>{name}</bdi>
                  {note && <small>({note})</small>}&nbsp;<b>{real}</b> {isWinner && <Picture name="crown" />}
                  {isWinner && <span class="unseen">{words.GAME_WON()}</span>}
                </span>
              ))}
            </p>
            <Button action={action} />
          </li>
        ))}
      </ul>
    </div>
  );
}
