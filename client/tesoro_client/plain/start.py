"""What the plain mode asks before a game: where to play, under what name, and any password."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from tesoro_client.address import parse_address
from tesoro_client.i18n import _
from tesoro_client.plain.game import PlainGame, say
from tesoro_client.plain.keyboard import Keyboard
from tesoro_client.plan import HOSTED, LOCAL, Plan, parse_name
from tesoro_client.seats import Seats
from tesoro_client.session import Ended
from tesoro_client.settings import Settings


async def _ask(keyboard: Keyboard, question: Iterable[str], take: Callable[[str], Plan]) -> Plan:
    say(question)
    while (line := await keyboard.line()) is not None:
        try:
            return take(line)
        except ValueError as error:
            say(str(error))
    raise Ended(_("The input ended before that was answered."))


async def _choose_destination(plan: Plan, settings: Settings, keyboard: Keyboard) -> Plan:
    ways = []
    for seat in Seats(settings).to_resume():
        with suppress(ValueError):
            ways.append((f"{_('Resume')}: {', '.join(seat.names)}", plan.back_to(seat)))
    ways += [
        (_("Quick game"), replace(plan.to(place=LOCAL), solo=True)),
        (_("Play on this computer"), plan.to(place=LOCAL)),
        (_("Host a game"), plan.to(place=HOSTED)),
    ]
    by_number = {str(number): way for number, (_label, way) in enumerate(ways, 1)}
    menu = [f"{number}. {label}" for number, (label, _way) in enumerate(ways, 1)]
    question = [*menu, _("Type a number, or a server's address.")]
    return await _ask(
        keyboard, question, lambda typed: by_number.get(typed.strip()) or plan.to(parse_address(typed))
    )


async def _run(plan: Plan, settings: Settings) -> None:
    keyboard = Keyboard()
    if not plan.has_destination:
        plan = await _choose_destination(plan, settings, keyboard)
    if not plan.name and plan.solo:
        plan = replace(plan, name=_("Captain"))
    elif not plan.name:
        unnamed = plan
        plan = await _ask(
            keyboard,
            [_("What is your name, pirate?")],
            lambda typed: replace(unnamed, name=parse_name(typed)),
        )
        settings.remember(name=plan.name)
    while True:
        try:
            return await PlainGame(plan, settings, keyboard).play()
        except Ended as ended:
            if ended.code != "bad_password":
                raise
            say(str(ended))
            if (password := await keyboard.secret(_("Password") + ": ")) is None:
                raise
            plan = replace(plan, password=password)


def run(plan: Plan, settings: Settings) -> int:
    """Play until the player quits or the input ends, and return the exit status."""
    settings.complaints.deliver_to(say)
    try:
        asyncio.run(_run(plan, settings))
    except Ended as ended:
        print(f"tesoro-client: {ended}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # Whoever was reading has gone. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
