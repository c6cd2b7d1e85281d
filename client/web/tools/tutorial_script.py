"""Writes the tutorial's steps, already played on the rules, as TypeScript."""

import json

from msgspec import to_builtins

from tesoro_protocol import dice, tutorial

HEADER = """\
// Made by build.py from tesoro_protocol.tutorial.
import type { Game, TableEvent } from "./protocol";
import type { StepCode } from "./step-codes";

export interface Step {
  number: number;
  game: Game;
  event: TableEvent | null;
  actions: { roll?: StepCode; stop?: StepCode; next?: StepCode };
}"""


def step_codes() -> str:
    """Apart from the steps, which the page fetches only for the tutorial."""
    lines = [
        "// Made by build.py from tesoro_protocol.tutorial.",
        f"export const STEP_CODES = {json.dumps(list(tutorial.steps()))} as const;",
        "export type StepCode = (typeof STEP_CODES)[number];",
        f"export const FIRST_STEP = {json.dumps(tutorial.FIRST_STEP)};",
    ]
    return "\n".join([*lines, ""])


def typescript() -> str:
    steps = {code: to_builtins(step._asdict()) for code, step in tutorial.steps().items()}
    fakes = sorted(dice.fakes(tutorial.SEED))
    lines = [
        HEADER,
        f"export const STEPS: Record<StepCode, Step> = {json.dumps(steps)};",
        f"export const FAKES_STEP = {json.dumps(tutorial.FAKES_STEP)};",
        f"export const LEARNER = {tutorial.LEARNER};",
        f"export const FAKE_COINS = {json.dumps(fakes)};",
    ]
    return "\n".join([*lines, ""])
