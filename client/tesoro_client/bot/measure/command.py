"""Loads the strategy, solves the game if need be, and shows the progress of a measurement."""

import asyncio
from contextlib import closing, redirect_stdout

from tesoro_client import wording as words
from tesoro_client.bot.measure.measurement import Measurement
from tesoro_client.bot.measure.progress import Progress
from tesoro_client.bot.measure.report import points
from tesoro_client.bot.measure.solved import solution_for
from tesoro_client.bot.options import MOST_GAMES_BY_DEFAULT, MeasureOptions
from tesoro_client.bot.runner import Runner
from tesoro_client.presenters import terms

CHOICE_SECONDS = 10


def measure(runner: Runner, options: MeasureOptions) -> Measurement:
    """Raises Problem."""
    with closing(Progress()) as progress, redirect_stdout(progress.stdout_for_strategy()):
        # The file comes first, so that a typo is not reported only after the wait for the solver.
        asyncio.run(runner.load(options.seed))
        solution = solution_for((options.players, options.rules), progress.say)
        measurement = Measurement(
            options, runner.strategy.stops, solution, runner.rival.stops if runner.rival else None
        )

        def so_far() -> str:
            win, interval = measurement.sample.estimate()
            return words.MEASURING(
                games=len(measurement.sample),
                most=options.games or MOST_GAMES_BY_DEFAULT,
                win=terms.percent(win),
                interval=points(interval),
            )

        asyncio.run(runner.run(lambda: measurement.run(lambda: progress.show(so_far)), CHOICE_SECONDS))
        progress.show(so_far, is_last=True)
    return measurement
