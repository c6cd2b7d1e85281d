"""Runs a session in plain lines. Typed commands act at once; a script's each wait for their moment."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from tesoro_client.i18n import _
from tesoro_client.plain import describe, orders
from tesoro_client.plain.keyboard import Keyboard
from tesoro_client.plan import Plan, parse_code, parse_name
from tesoro_client.session import Finished, News, Notice, Session
from tesoro_client.settings import Settings
from tesoro_client.story import Line, Outcome
from tesoro_client.witness import Verdict
from tesoro_client.words import play, trouble

DOUBLE_TAP_SECONDS = 0.25
ANSWER_SECONDS = 30.0
_LOBBY = "the lobby"


def say(lines: str | Iterable[str]) -> None:
    for line in [lines] if isinstance(lines, str) else lines:
        print(line, flush=True)


class PlainGame:
    def __init__(self, plan: Plan, settings: Settings, keyboard: Keyboard) -> None:
        self._session = Session(plan, settings, self._on_news)
        self._keyboard = keyboard
        self._news = asyncio.Event()
        self._place: str | None = None
        """The code of the table last described, or _LOBBY."""
        self._prompted: tuple[int, bool] | None = None
        self._offline: str | None = None
        self._unjudged: Outcome | None = None
        """A finished game whose verdict has yet to be told."""
        self._moved_at = 0.0

    async def play(self) -> None:
        """Raises Ended."""
        tasks = [asyncio.create_task(self._session.run()), asyncio.create_task(self._take_orders())]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            parting_words = self._session.parting_words()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        for task in done:
            task.result()
        if parting_words and tasks[1] in done:
            say(parting_words)

    def _on_news(self, news: News) -> None:
        if isinstance(news, Line | Notice):
            say(news.text)
        elif isinstance(news, Finished):
            say(describe.result(news.outcome))
            self._session.story.tell(news.outcome)
            self._unjudged = news.outcome
        elif news is None:
            self._tell_what_changed()
            self._news.set()

    def _tell_what_changed(self) -> None:
        session, state = self._session, self._session.state
        if session.offline != self._offline:
            if session.offline is None and self._place:
                say(_("Connected again."))
            elif self._place and not self._offline:
                say(_("Reconnecting…"))
            elif session.offline and not self._place:
                say(_("Cannot reach {address} yet. Still trying…").format(address=session.plan.address))
                say(trouble.causes(session.offline))
            self._offline, self._prompted = session.offline, None
        outcome = self._unjudged
        if outcome and (outcome.verdict is not Verdict.UNCHECKED or not session.awaiting):
            say(play.left_on_ships(outcome.result) + play.verdict(outcome.verdict))
            say(_("Type start for a rematch, or review."))
            self._unjudged = None
        if not session.online:
            return
        place = state.code if state else _LOBBY
        if place != self._place:
            if session.awaiting and not (state and state.is_playing):
                return  # Not there yet: a place that is only passed through is not described.
            say(describe.room(session, state) if state else describe.lobby(session))
            self._place = place
        moment = (state.step, state.odds is not None) if state and session.my_turn else None
        if state and moment and moment != self._prompted:
            say(() if state.may_stop and self._prompted else describe.board(state))
            say(describe.turn(session, state))
        self._prompted = moment

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def _settled(self) -> None:
        session = self._session
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._until(lambda: not session.awaiting and not session.is_moving)

    async def _take_orders(self) -> None:
        if self._keyboard.is_script:
            await self._until(lambda: self._place)
        while (line := await self._keyboard.line()) is not None:
            try:
                if line.strip() and not await self._obey(*orders.parse(line)):
                    return
            except ValueError as error:
                say(str(error))
            if self._keyboard.is_script:
                await self._settled()
        session = self._session
        if session.plan.watch and session.state:  # A watcher has nothing to type, and stays to the end.
            await self._until(
                lambda: session.state is None or (session.story.outcome and session.story.outcome.told)
            )
            await self._settled()

    async def _obey(self, name: str, rest: str) -> bool:
        """False means quit. Raises ValueError with something to tell the player."""
        session, state = self._session, self._session.state
        if name == "quit":
            return False
        if name == "help":
            say(orders.help_lines())
        elif name == "rules" and not rest:
            say(describe.rules(state))
        elif name == "board" and state and state.is_playing:
            say([*describe.board(state), *describe.turn(session, state)])
        elif name == "faces" and state and state.is_playing:
            say(describe.faces(state))
        elif not session.online:
            raise ValueError(_("There is no connection just now, so nothing was done."))
        elif name in ("table", "board", "faces"):
            say(describe.room(session, state) if state else describe.lobby(session))
        elif name in ("roll", "stop"):
            await self._move(stop=name == "stop")
        elif name in ("review", "moves"):
            await self._review(moves=name == "moves")
        elif name == "join":
            session.join(parse_code(rest) if rest else None)
        elif name == "player" and session.my_seats:
            session.add_guest(parse_name(rest))
        elif name == "player":
            raise ValueError(trouble.error("not_seated"))
        elif name == "leave":
            if session.my_seats and state and state.is_playing:
                say(_("You would give up your seat for good. Type yes to do that."))
                if not orders.is_yes(await self._keyboard.line() or ""):
                    return True
            session.leave()
        else:
            session.send(orders.command(name, rest, state))
        return True

    async def _move(self, stop: bool) -> None:
        session, now = self._session, asyncio.get_running_loop().time()
        if self._keyboard.is_script:
            await self._until(
                lambda: (
                    session.can_move
                    or not (
                        session.online and session.my_seats and session.state and session.state.is_playing
                    )
                )
            )
        else:
            last, self._moved_at = self._moved_at, now
            if now - last < DOUBLE_TAP_SECONDS:
                return
        state = session.state
        if self._keyboard.is_script and state and state.result:
            return  # A script cannot know how many moves a game takes, so its spare ones are dropped.
        if session.is_moving or session.move(stop):
            return
        if not session.online:
            raise ValueError(_("There is no connection just now, so nothing was done."))
        if not session.my_seats:
            raise ValueError(trouble.error("not_seated"))
        if not (state and state.is_playing):
            raise ValueError(trouble.error("wrong_phase"))
        raise ValueError(trouble.error("must_roll" if session.my_turn else "not_your_turn"))

    async def _review(self, moves: bool) -> None:
        outcome = self._session.story.outcome
        if outcome is None:
            raise ValueError(_("No game has finished here yet."))
        self._session.ask_for_review()
        if not outcome.is_solved:
            say(_("The server is working out the chances…"))
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._until(lambda: outcome.is_solved)
        say(describe.review(outcome, moves or not outcome.is_solved))
