import { Face } from "../../art/die";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import { formatted } from "../../language";
import type { DiceView, GameRow, PastView } from "../../presenters/past-games";
import { range } from "../../rules/game";
import { Button, Buttons, IconButton } from "../parts/button";
import { Scores } from "../parts/scores";
import { Cover } from "../scene/beach";

export function PastGames({
  heading,
  back,
  choices,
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
        <p role="status">{lead}</p>
        {stars && <Stars {...stars} />}
        {skill && <SkillChart {...skill} />}
        {raid && <Button action={raid} />}
        {table && <Scores {...table} />}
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
  return (
    <div class="tables">
      <ul>
        {games.map(({ when, players, action }) => (
          <li key={action.name}>
            <small>{when}</small>
            <p class="names">
              {players.map(({ name, real, isWinner }, seat) => (
                <span key={seat}>
                  <Pirate seat={seat} portrait />
                  <bdi>{name}</bdi>&nbsp;<b>{real}</b> {isWinner && <Picture name="crown" />}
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
