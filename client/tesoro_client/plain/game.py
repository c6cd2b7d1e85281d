"""Runs a session in plain lines. Typed commands act at once; a script's each wait for their moment."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from tesoro_client import wording as words
from tesoro_client.model import events
from tesoro_client.model.intents import AnnounceWinner, AskForReview, Intent, Move, SetLook, SetRules
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.voyage import CloseVoyage, OpenVoyage, ShowQuestion
from tesoro_client.plain import commands, describe, help, record, voyage
from tesoro_client.plain.keyboard import Keyboard
from tesoro_client.plain.output import ChangeReporter, say
from tesoro_client.presenters.game.playing import game_in_play, move
from tesoro_client.presenters.game.review import game_review
from tesoro_client.presenters.home import your_pirate
from tesoro_client.presenters.log import log_line
from tesoro_client.presenters.menus import Choice
from tesoro_client.presenters.notices import notice_text
from tesoro_client.presenters.rules import how_to_play
from tesoro_client.presenters.table.invitation import invitation
from tesoro_client.presenters.table.menu import TableMenu
from tesoro_client.presenters.table.tournament import tournament_page
from tesoro_client.presenters.voyage import voyage_map
from tesoro_client.session.choices import remember
from tesoro_client.session.session import Session
from tesoro_client.storage.settings import Settings
from tesoro_client.terminal.repeat_guard import HeldKey

ANSWER_SECONDS = 30.0
PENDING_SECONDS = 3.0
"""How long a person, unlike a script, waits for what the record is still working out."""

_LOBBY_COMMANDS = ("join", "new", "watch", "quick")
_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
"""It also clears what has scrolled out of view."""


class PlainGame:
    def __init__(self, options: PlayOptions, settings: Settings, keyboard: Keyboard) -> None:
        self._session = Session(options, settings, self._on_event)
        self._state = self._session.state
        self._reporter = ChangeReporter(self._state)
        self._record = record.PlainRecord(self._state)
        self._settings, self._keyboard = settings, keyboard
        self._changed = asyncio.Event()
        self._move_commands = {True: HeldKey(), False: HeldKey()}

    async def play(self) -> None:
        """Raises SessionEnded."""
        tasks = [asyncio.create_task(self._session.run()), asyncio.create_task(self._read_commands())]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            parting_words = self._session.leaving.text
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        for task in done:
            task.result()
        if tasks[1] in done and parting_words:
            say(parting_words)

    def _on_event(self, event: events.SessionEvent) -> None:
        match event:
            case events.Logged(entry):
                say(log_line(entry).text)
            case events.Finished(game):
                say([words.CHEST_EMPTY(), *describe.tallies(game.result)])
                self._reporter.awaiting_dice_check = game
                self._session.act(AnnounceWinner(game))
            case events.SentAway(text):
                say(text)
            case events.NameForgotten(_, guest):
                say([words.NAME_FORGOTTEN(), commands.help_for("rename" if guest else "name")])
            case events.LogWiped() if sys.stdout.isatty():
                print(_CLEAR_SCREEN, end="", flush=True)
            case events.Changed():
                self._reporter.report()
                self._changed.set()
            case _ if isinstance(event, events.Notice):
                say(notice_text(event, self._state))

    async def _until(self, condition: Callable[[], object], seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()

    async def _until_answered(self) -> None:
        await self._until(lambda: not self._state.is_waiting, ANSWER_SECONDS)

    async def _read_commands(self) -> None:
        state = self._state
        if self._keyboard.is_script or state.options.is_record:
            await self._until(lambda: self._reporter.place)
        if state.options.is_record:
            await self._tell_record()
            say(words.PROMPT_RECORD())
        while (line := await self._keyboard.line()) is not None:
            try:
                name, rest = commands.parse(line) if line.strip() else ("", "")
                if name and state.options.is_record and name not in record.AWAY_FROM_TABLES:
                    raise ValueError(words.PROMPT_RECORD())
                if name == "quit":
                    await self._offer_pause()
                    return
                if name and not self._describe(name, rest):
                    await self._perform(name, rest)
            except ValueError as error:
                say(str(error))
            if self._keyboard.is_script:
                await self._until_answered()
        if state.options.watch and state.table and not self._keyboard.has_gone:
            # A watcher has nothing to type, and stays to the end.
            await self._until(
                lambda: not state.table or (state.history.finished and state.history.finished.announced)
            )
            await self._until_answered()

    async def _offer_pause(self) -> None:
        can_ask = self._session.leaving.can_pause and not self._keyboard.is_script
        if can_ask and await self._agrees(words.PROMPT_PAUSE()):
            self._session.act(commands.intent("pause", "", self._state))
            await self._until_answered()

    def _describe(self, name: str, rest: str) -> bool:
        """Answer a command that only asks for something to be said. False if it is not one."""
        state, table = self._state, self._state.table
        if name == "help":
            say(help.lines(state, everything=bool(rest)))
        elif name == "question" and not state.open_lesson:
            say(words.NO_QUESTION())
        elif name == "question":
            self._session.act(ShowQuestion())
            self._reporter.repeat_puzzle()
        elif name in ("board", "faces") and (puzzle := voyage.open_page(state)):
            say(voyage.question_lines(puzzle) if name == "board" else describe.faces(puzzle.game))
        elif name == "rules" and not rest:
            say(describe.rules(how_to_play(table.rules if table else None)))
        elif name in ("board", "faces") and table and table.is_playing:
            game = game_in_play(state, table, time.monotonic())
            board = [*describe.position(game.position, game.players), *describe.turn(game)]
            say(board if name == "board" else describe.faces(game))
        elif name == "tournament" and state.news.tournament:
            say(describe.tournament(tournament_page(state, state.news.tournament, time.monotonic())))
        elif name == "tournament":
            say(list(describe.tournament_offer(state)) or words.NO_TOURNAMENT())
        elif name == "desk" and (server := self._session.hosted):
            server.open_desk(lambda link: say([words.DESK_LINK(), link]))
        elif name == "desk":
            say(words.NOT_HOSTING())
        elif name == "qr":
            page = invitation(state).page
            say([*(describe.qr_code(page) if sys.stdout.isatty() else ()), page] if page else words.NO_PAGE())
        elif name in ("table", "board", "faces") and state.options.is_voyage and not table:
            say(voyage.map_lines(state))
        elif name in ("table", "board", "faces") and state.online:
            say(describe.place(state))
        else:
            return False
        return True

    async def _perform(self, name: str, rest: str) -> None:
        """Raises ValueError with something to tell the player."""
        state = self._state
        if not state.online:
            raise ValueError(words.NOT_SENT())
        if name == "leave" and state.table and state.is_in_game:
            await self._leave(rest, TableMenu(state, state.table))
        elif name in ("roll", "stop") and (page := voyage.open_page(state)):
            if name not in page.answers:
                raise ValueError(words.PROMPT_NEXT_PUZZLE() if page.next else words.ERRORS["wrong_phase"]())
            self._session.act(page.answers[name])
        elif name in voyage.COMMANDS:
            await self._sail(name, rest)
        elif name in ("roll", "stop"):
            await self._move(stop=name == "stop")
        elif name in ("review", "figures", "moves"):
            await self._review(name)
        elif name in record.COMMANDS:
            self._session.act(self._record.intent(name, rest))
            await self._tell_record()
        else:
            await self._pass_on(name, rest)

    async def _pass_on(self, name: str, rest: str) -> None:
        state = self._state
        if name in _LOBBY_COMMANDS and state.options.is_voyage:  # The voyage on this computer has no lobby.
            raise ValueError(words.PROMPT_MAP())
        if rest and (name == "quick" or (name == "rules" and not state.table)):
            self._choose(SetRules(commands.rule_set(rest)))
            if name == "rules":
                say(words.ABOUT_RULE_SETS[commands.rule_set(rest)]())
                return
        intent = commands.intent(name, rest, state)
        if name == "hints" and state.table and not self._keyboard.is_script:
            asking = TableMenu(state, state.table).option(name).intent
            needs_asking = isinstance(asking, Choice) and intent == asking.items[-1].intent
            if needs_asking and not await self._agrees(words.ASK_BEFORE_CHANCES(), words.PROMPT_YES()):
                return
        if name in _LOBBY_COMMANDS:
            self._session.act(CloseVoyage())
        if isinstance(intent, SetLook) and not intent.guest:
            say(your_pirate(intent.look))
        self._choose(intent)

    def _choose(self, intent: Intent) -> None:
        remember(intent, self._state.options, self._settings)
        self._session.act(intent)

    async def _agrees(self, *question: str) -> bool:
        say(question)
        return commands.is_yes(await self._keyboard.line() or "")

    async def _leave(self, who: str, menu: TableMenu) -> None:
        """In mid-game."""
        state = self._state
        if not who and len(leavers := menu.leavers()) > 1:
            say(words.PROMPT_WHO_LEAVES(names=", ".join(each.label for each in leavers)))
            if not (who := (await self._keyboard.line() or "").strip()):
                return
            who = "" if commands.means(who, words.EVERYONE_WORD) else who
        intent = commands.intent("leave", who, state)
        warning = [words.LEAVING_FORFEITS()] if state.at_tournament_table else []
        if await self._agrees(*warning, words.PROMPT_LEAVE()):
            self._session.act(intent)

    async def _sail(self, name: str, rest: str) -> None:
        state, place = self._state, self._reporter.place
        if state.is_playing:
            raise ValueError(words.ERRORS["at_table"]())
        self._session.act(ShowQuestion(False))
        if name == "voyage" or not (state.voyage and state.voyage.islands):
            self._session.act(OpenVoyage())
            await self._until_answered()
        if name == "voyage":  # Arriving from a captain's table has shown the map already.
            say(voyage.map_lines(state) if self._reporter.place == place else ())
        elif state.voyage and state.voyage.islands:
            self._session.act(voyage.to_island(name, rest, voyage_map(state, state.voyage)))

    def _expects_a_turn(self) -> bool:
        state, me = self._state, self._state.news.you
        more_rounds = me is not None and me.next in ("play", "others", "round")
        return state.online and (more_rounds or state.is_in_game)

    async def _move(self, stop: bool) -> None:
        state = self._state
        if self._keyboard.is_script:
            await self._until(lambda: state.can_move or not self._expects_a_turn())
            if state.table and state.table.result:
                return  # A script cannot know how many moves a game takes, so its spare ones are dropped.
        elif (held := self._move_commands[stop]).is_repeat(time.monotonic(), self._keyboard.waited):
            say(words.TOO_QUICK() if held.repeats == 1 else ())
            return
        asking = move(state, stop)
        if isinstance(asking, Choice) and not await self._agrees(asking.text, words.PROMPT_YES()):
            return
        self._session.act(Move(stop))
        if state.is_moving:
            return
        if not state.online:
            raise ValueError(words.NOT_SENT())
        if state.notice.paused:
            raise ValueError(words.ERRORS["paused"]())
        if not state.is_in_game:
            raise ValueError(words.ERRORS["wrong_phase" if state.my_seats else "not_seated"]())
        raise ValueError(words.ERRORS["must_roll" if state.my_turn else "not_your_turn"]())

    async def _tell_record(self) -> None:
        if browser := self._state.record:
            await self._until(lambda: browser.answer or self._state.record is not browser, ANSWER_SECONDS)
            seconds = ANSWER_SECONDS if self._keyboard.is_script else PENDING_SECONDS
            await self._until(
                lambda: browser.game or not browser.is_pending or self._state.record is not browser, seconds
            )
            say(self._record.lines(browser))

    async def _review(self, command: str) -> None:
        """Of the game that `replay` has opened, or else of the last one here."""
        game = (self._state.record and self._state.record.game) or self._state.history.finished
        if game is None:
            raise ValueError(words.NO_GAME_YET())
        self._session.act(AskForReview())
        if not game.is_solved:
            say(words.SOLVING())
        await self._until(lambda: game.is_solved, ANSWER_SECONDS)
        review = game_review(game)
        if command == "review" and game.is_solved:
            say(describe.review_in_words(review))
        else:
            say(describe.review_in_figures(review, command == "moves" or not game.is_solved))
