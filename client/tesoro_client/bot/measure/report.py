"""A finished measurement, for a person or for a program."""

import json
from pathlib import Path

from msgspec.structs import asdict

from tesoro_client import wording as words
from tesoro_client.bot.measure.estimate import MIN_GAMES_TO_FIT
from tesoro_client.bot.measure.measurement import Loss, Measurement
from tesoro_client.presenters import terms
from tesoro_client.storage.files import path_text
from tesoro_protocol.commands import LEVELS

_POSITIONS = 3


def points(interval: float) -> str:
    """An interval in points of chance. It is never shown as 0, which would claim too much."""
    return terms.decimal(max(100 * interval, 0.1))


def _verdict(path: str, rival: str, measurement: Measurement) -> str:
    """Which of two strategies is better, if the interval leaves no doubt."""
    (win, interval), players = measurement.sample.estimate(), measurement.options.players
    if abs(win - 1 / players) <= interval:
        return words.TOO_CLOSE()
    if players == 2:
        return words.IS_BETTER(path=path if win > 1 / players else rival)
    return (words.BEATS_RIVALS if win > 1 / players else words.TRAILS_RIVALS)(path=path)


def in_words(path: str, measurement: Measurement) -> str:
    options, sample, skill = measurement.options, measurement.sample, measurement.stakes.skill
    win, interval = sample.estimate()
    low, high = terms.percent(max(win - interval, 0)), terms.percent(min(win + interval, 1))
    is_file = options.against not in LEVELS
    rival = path_text(Path(options.against)) if is_file else terms.bot(options.against)
    lines = [
        words.MEASURED(
            path=path,
            games=words.GAMES_PLAYED(len(sample)),
            players=options.players,
            rules=terms.rule_set(options.rules),
            seed=options.seed,
            rival=rival,
        ),
        "",
        words.MEASURED_CHANCE(win=terms.percent(win), interval=points(interval), low=low, high=high),
        words.EVEN_SHARE(even=terms.percent(1 / options.players)),
        *([_verdict(path, rival, measurement)] if is_file else []),
        words.LUCK_TAKEN_OUT(won=terms.percent(sample.counted().win))
        if len(sample) >= MIN_GAMES_TO_FIT
        else words.LUCK_LEFT_IN(least=MIN_GAMES_TO_FIT),
        "",
    ]
    if skill is None:
        return "\n".join([*lines, words.NOTHING_AT_STAKE()])
    losses = measurement.costliest(_POSITIONS)
    lines.append(words.STRATEGY_SKILL(skill=terms.percent(skill)))
    if len(measurement.answers) == 1:  # The only sign of a slip such as `if game.gold == 4`.
        lines.append(words.NEVER_ROLLED() if True in measurement.answers else words.NEVER_STOPPED())
    lines.append(words.GAVE_MOST_AWAY() if losses else words.GAVE_NOTHING_AWAY())
    for number, loss in enumerate(losses, 1):
        lines += ["", f"{number}. " + "\n   ".join(_loss_in_words(loss))]
    return "\n".join(lines)


def _loss_in_words(loss: Loss) -> list[str]:
    game, roll, stop, stopped = loss.decision
    worth = words.CHOICE_WAS_WORTH(roll=terms.percent(roll), stop=terms.percent(stop))
    return [
        *terms.position(game),
        f"{(words.IT_STOPPED if stopped else words.IT_ROLLED)(loss.times)} {worth}",
    ]


def as_json(measurement: Measurement) -> str:
    win, interval = measurement.sample.estimate()
    fields = {
        **measurement.options._asdict(),
        "games": len(measurement.sample),
        "win": win,
        "interval": interval,
        "won": measurement.sample.counted().win,
        "choices": measurement.stakes.choices,
        "skill": measurement.stakes.skill,
        "positions": [_loss_as_fields(loss) for loss in measurement.costliest(_POSITIONS)],
    }
    return json.dumps(fields)


def _loss_as_fields(loss: Loss) -> dict[str, object]:
    game, roll, stop, stopped = loss.decision
    chose = "stop" if stopped else "roll"
    return {"game": asdict(game), "chose": chose, "roll": roll, "stop": stop, "times": loss.times}
