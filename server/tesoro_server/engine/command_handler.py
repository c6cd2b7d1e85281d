"""Carries out each connection's commands on the players and tables in memory, with no I/O."""

from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol import puzzles
from tesoro_protocol.desk_commands import DeskCommand, Withdraw
from tesoro_protocol.desk_messages import Asking, ServerNotice
from tesoro_protocol.dice import SEED_BYTES
from tesoro_protocol.errors import Close, Refusal
from tesoro_protocol.messages import OtherTable, Pong, Welcome
from tesoro_protocol.options import DEFAULTS, Options, given
from tesoro_protocol.record_commands import RecordCommand
from tesoro_protocol.rules import Event
from tesoro_protocol.text import tidy_chat, tidy_name
from tesoro_server.core import admission, chance, naming
from tesoro_server.core.chance import Entropy
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.settings import Policy
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.desk import desk_view, tournament_view
from tesoro_server.desk.handler import DeskHandler
from tesoro_server.game.odds import NotSolved, Solutions, Variant
from tesoro_server.puzzles import lesson
from tesoro_server.puzzles.voyage import Voyages
from tesoro_server.table import seating, timers
from tesoro_server.table.table import Link, Table, Watcher
from tesoro_server.table.view import START

_MOVES = (c.Roll, c.Stop)
_ARRIVALS = (c.Create, c.Join, c.Watch, puzzles.Challenge)
_NOT_FOR_SCREENS = (
    c.Create,
    c.Join,
    c.Say,
    c.Claim,
    c.SetName,
    c.SetLook,
    puzzles.AskPuzzle,
    puzzles.Challenge,
)


def _is_for_the_record(command: RecordCommand | c.Review | puzzles.AskVoyage, table: Table | None) -> bool:
    if isinstance(command, c.Review):
        return command.commit is not None and not (table and table.match_with(command.commit))
    return True


class CommandHandler:
    """Each method leaves what it did in `registry.changes`, for the caller to `keep` or `undo`."""

    def __init__(self, policy: Policy, entropy: Entropy, solutions: Solutions, next_number: int = 1) -> None:
        self.policy = policy
        self.registry = Registry(policy, next_number)
        self._updater = TableUpdater(self.registry, solutions)
        self._entropy = entropy
        self.identities = Identities(self.registry, self._updater, entropy)
        self._voyages = Voyages(self.registry, entropy, solutions)
        self.desk = DeskHandler(self.registry, self._updater, self.identities, entropy, solutions)

    def restore(self, table: Table, now: float, downtime: float) -> None:
        """Take in a saved table, whose players are all away."""
        assert table.unattended_since is not None
        table = timers.after_break(self._updater.allowed(table), now - table.unattended_since + downtime)
        self.registry.put_table(table, save=False)
        for seat in table.humans:
            player = Player(
                seat.id, seat.token_hash, seat.taken_by or seat.who, code=table.code, look=seat.look
            )
            self.registry.put_player(replace(player, program=seat.program), now)

    def handle(self, link: Link, command: c.Command, now: float) -> None:
        player = self.registry.by_link.get(link)
        try:
            if player is not None and player.code is not None and isinstance(command, _MOVES):
                self._updater.move(self.registry.tables[player.code], player.id, command, now)
            elif player is not None:
                self._dispatch(player, command, now)
            elif isinstance(command, c.Hello):
                self._welcome(link, command, now)
            # Anything else is from a connection that is already being closed.
        except Refusal as refusal:
            self.registry.refuse(link, refusal, command.ref)
        except NotSolved as missing:
            self.registry.changes.postponed.append((link, command, missing.variant))

    def drop(self, link: Link, now: float) -> None:
        """A connection has ended. One that was replaced, or never welcomed, changes nothing."""
        player = self.registry.by_link.get(link)
        if player is None:
            return
        table = self.registry.table_of(player)
        seat = table.seat_of(player.id) if table else None
        code = None if seat is None else player.code
        self.registry.put_player(replace(player, link=None, code=code, follows=None), now)
        if table:
            self._updater.publish(table, seating.relink(table, player.id, None, now), SEATS, now, save=False)
            if seat is not None:
                self.registry.log(table, f"{table.seats[seat].name!r} is away")

    def tick(self, code: str, now: float) -> None:
        if table := self.registry.tables.get(code):
            self._updater.tick(table, now)

    def solved(self, code: str, variant: Variant, now: float) -> None:
        if table := self.registry.tables.get(code):
            self._updater.solved(table, variant, now)

    def after_sleep(self, code: str, now: float) -> None:
        """The server's machine slept for a long time, which is a break for whoever is away now."""
        table = self.registry.tables.get(code)
        if table and (after := timers.after_break(table, timers.LONG_BREAK)) != table:
            self._updater.publish(table, after, SEATS, now, save=False)

    def forget_idle_players(self, now: float) -> None:
        registry = self.registry
        awaited = {
            m.who.id for table in registry.tables.values() for m in table.series.members if m.is_awaited
        }
        for player_id, since in list(registry.idle_since.items()):
            if now - since >= DEFAULTS.grace and registry.players[player_id].who.id not in awaited:
                registry.forget_player(player_id)

    def _welcome(self, link: Link, hello: c.Hello, now: float) -> None:
        registry = self.registry
        player, token, resumed, name, unnamed = admission.admit(registry, hello, self._entropy)
        replaced = player.link
        if name is not None:
            self.identities.take_name(player, name, now, unnamed)
            player = registry.players[player.id]
        registry.put_player(player := replace(player, link=link, follows=None), now)
        if replaced is not None:
            registry.send(replaced, Close.REPLACED)
        is_as_given = (
            player.role in ("screen", "asking") or player.who.unnamed or player.name == tidy_name(hello.name)
        )
        name, chat, record = None if is_as_given else player.name, registry.chat, self.policy.record
        registry.send(link, Welcome(c.VERSION, player.id, token, resumed, chat, name=name, record=record))

        if player.request:
            registry.send(link, Asking(player.request[1]))
            return
        if table := registry.table_of(player):
            self._return_to(table, player, replaced, resumed, now)
        else:
            self._updater.send_to_lobby(player.id, now, player.reason)
        if player.role != "desk" and (notice := desk_view.notice(registry)) != ServerNotice():
            registry.send(link, notice)
        if registry.question:
            registry.send(link, lesson.question(registry.question, player))
        if player.entered:
            self.desk.entrant_returned(now)
        if tournament_view.follows(registry, player):
            self._tell_of_tournament(player.id, now)

    def _return_to(
        self, table: Table, player: Player, replaced: Link | None, resumed: bool, now: float
    ) -> None:
        if not resumed:  # The desk offered this seat to a new device, whose token it must now know.
            table = seating.pass_seat(table, player.id, replace(player.as_seat(), link=None), now)
        marked = seating.marked_as_program(table, player.id, player.program)
        relinked = seating.relink(marked, player.id, player.link, now)
        if replaced is not None and marked is table:
            # The old connection's end was never noticed, so to the others nothing has happened.
            self._updater.show(relinked, [player.link], now, save=False)
        else:
            save = not resumed or marked is not table or relinked.match is not table.match
            self._updater.publish(table, relinked, SEATS, now, save=save, arriving=player.link)
            self.registry.log(table, f"{table.name_of(player.id)!r} is back")
        # Whoever came meanwhile was not seated here, and may be waiting alone too.
        joinable = self.registry.joinable
        other = next((listing for code, listing in joinable.items() if code != table.code), None)
        if (
            other
            and table.code in joinable
            and not table.match
            and [s.id for s in table.seats] == [player.id]
        ):
            self.registry.send(player.link, OtherTable(other))

    def _tell_of_tournament(self, player_id: str, now: float) -> None:
        player = self.registry.players[player_id]
        self.registry.send(player.link, tournament_view.news(self.registry, player, now))

    def _dispatch(self, player: Player, command: c.Command, now: float) -> None:
        table = self.registry.table_of(player)
        if isinstance(command, c.Hello):
            raise Refusal("bad_message", "A connection says `hello` only once.")
        if isinstance(command, c.Ping):
            self.registry.send(player.link, Pong(command.ref))
        elif player.request:
            raise Refusal("not_allowed", "Wait for the desk to let you in.")
        elif isinstance(command, RecordCommand | c.Review | puzzles.AskVoyage) and _is_for_the_record(
            command, table
        ):
            self.registry.changes.questions.append((player.link, command))
        elif isinstance(command, DeskCommand):
            self.desk.handle(player, command, now)
        elif player.role == "screen" and isinstance(command, _NOT_FOR_SCREENS):
            raise Refusal("not_seated", "A screen can only watch.")
        elif isinstance(command, Withdraw):
            self.desk.rounds.withdraw(player, now)
            self._tell_of_tournament(player.id, now)
        elif isinstance(command, c.SetName):
            self._set_name(player, table, command.name, now)
        elif isinstance(command, c.SetLook):
            self._set_look(player, table, command.look, now)
        elif isinstance(command, puzzles.AskPuzzle):
            self.registry.work(self._voyages.ask(player, command, now), player.link, command.ref)
        elif isinstance(command, puzzles.Solve):
            self._voyages.solve(player, command, now)
        elif isinstance(command, puzzles.Vote):
            self.desk.lesson.vote(player, command, now)
        elif isinstance(command, _ARRIVALS) and table is not None:
            raise Refusal("at_table")
        elif isinstance(command, puzzles.Challenge):
            self._challenge(player, command.island, now)
        elif isinstance(command, c.Create | c.Join | c.Watch):
            self._arrive(player, command, now)
        elif table is None:
            raise Refusal("not_seated")
        else:
            self._at_table(player, table, command, now)

    def _set_name(self, player: Player, table: Table | None, text: str, now: float) -> None:
        name, listed = naming.chosen_name(self.registry, player, text)
        if table and self.registry.has_seat(player):
            seating.require_waiting(table)
        self.identities.take_name(replace(player, listed=listed), name, now)
        if table is None:
            self._updater.send_to_lobby(player.id, now)
        elif self.registry.tables[table.code] is table:  # The same name still gets its answer.
            self._updater.publish(table, table, SEATS, now, save=False)

    def _set_look(self, player: Player, table: Table | None, look: int, now: float) -> None:
        seat = table.seat_of(player.id) if table else None
        if table and seat is not None:
            seating.require_waiting(table)
        self.registry.put_player(replace(player, look=look), now)
        self.desk.rounds.set_look(player, look, now)
        if table is None:
            self._updater.send_to_lobby(player.id, now)
        else:
            after = table if seat is None else seating.with_look(table, seat, look)
            self._updater.publish(table, after, SEATS, now, save=seat is not None)

    def _arrive(self, player: Player, command: c.Create | c.Join | c.Watch, now: float) -> None:
        tournament = self.registry.tournament
        code = None if isinstance(command, c.Create) or command.code is None else command.code.strip().upper()
        if tournament and code == tournament.code:
            if isinstance(command, c.Join):
                self.desk.rounds.enter(player, tournament, now)
            else:
                self.registry.put_player(replace(player, follows=tournament.id), now)
            self._updater.send_to_lobby(player.id, now)
            self._tell_of_tournament(player.id, now)
            return
        if isinstance(command, c.Create):
            table = self._open_table(player, Options(**given(command)), now)
        elif found := self._find_table(code):
            if isinstance(command, c.Join):
                table = seating.join(found, player.as_seat(), player.look)
                self.registry.log(table, f"{table.name_of(player.id)!r} sat down")
            else:
                watcher = Watcher(player.id, player.who, player.link, is_screen=player.role == "screen")
                table = seating.watch(
                    found, watcher, None if player.role == "desk" else self.policy.max_watchers
                )
            self._updater.publish(
                found, table, SEATS, now, save=isinstance(command, c.Join), arriving=player.link
            )
        else:
            table = self._open_table(player, DEFAULTS, now)
        self.registry.put_player(replace(player, code=table.code), now)

    def _challenge(self, player: Player, number: int, now: float) -> None:
        island = puzzles.ISLANDS[number]
        table = replace(
            self._new_table(player, Options(rules=island.rules, private=True), now), island=number
        )
        while len(table.seats) < island.players:
            table = seating.add_bot(table, chance.new_id(self._entropy), island.captain)
        self._updater.show(
            seating.start(table, player.id, self._entropy(SEED_BYTES), 0, now), [player.link], now, save=True
        )
        self.registry.put_player(replace(player, code=table.code), now)

    def _find_table(self, code: str | None) -> Table | None:
        tables = self.registry.tables
        if code is None:
            joinable = (tables[code] for code in self.registry.joinable)
            return min(joinable, key=lambda table: table.number, default=None)
        if table := tables.get(code):
            return table
        raise Refusal("no_table")

    def _open_table(self, player: Player, options: Options, now: float) -> Table:
        table = self._new_table(player, options, now)
        self._updater.show(table, [player.link], now, save=True)
        return table

    def _new_table(self, player: Player, options: Options, now: float) -> Table:
        if len(self.registry.tables) >= self.policy.max_tables:
            raise Refusal(
                "server_full", "This server has as many tables as it allows. Join one, or try later."
            )
        code = chance.new_code(self._entropy, self.registry.tables, self.registry.tournament_codes())
        table = Table(self.registry.take_number(), code, options, (), since=now)
        table = seating.sit(table, player.as_seat(), player.look)
        self.registry.log(table, f"opened by {player.name!r}")
        return table

    def _at_table(self, player: Player, table: Table, command: c.Command, now: float) -> None:
        publish = self._updater.publish
        match command:
            case c.Leave():
                self._updater.vacate(player, chance.new_id(self._entropy), now)
                self._updater.send_to_lobby(player.id, now)
            case c.Configure():
                self._configure(player, table, command, now)
            case c.AddBot(level=level):
                seating.require_host(table, player.id)
                publish(
                    table,
                    seating.add_bot(table, chance.new_id(self._entropy), level or "normal"),
                    SEATS,
                    now,
                    save=True,
                )
            case c.Kick(id=target):
                self._kick(player, table, target, now)
            case c.Reseat(id=away, to=watcher):
                self._reseat(player, table, away, watcher, now)
            case c.Claim(id=away):
                number = chance.claim_number(self._entropy, [w.claim_number for w in table.watchers])
                publish(table, seating.claim(table, player.id, away, number), SEATS, now, save=False)
            case c.Start(first=first):
                seating.require_seat(table, player.id)
                seating.require_ordinary(table, "wrong_phase")
                seed, lot = self._entropy(SEED_BYTES), int.from_bytes(self._entropy(8))
                seating.require_start(table, first)
                begun = seating.start(self.identities.seated_for_game(table, now), first, seed, lot, now)
                publish(table, begun, START, now, save=True)
                self.registry.log(table, f"game started for {len(table.seats)}, {table.options.rules} rules")
            case c.Say(text=text):
                if not self.registry.chat:
                    raise Refusal("no_chat")
                if (line := tidy_chat(text)) is None:
                    raise Refusal("bad_text")
                publish(table, table, Event("say", name=table.name_of(player.id), text=line), now, save=False)
            case c.Review():
                self.registry.send(player.link, self._updater.review(table, command))

    def _configure(self, player: Player, table: Table, command: c.Configure, now: float) -> None:
        after, name = seating.configure(table, player.id, command, now), table.name_of(player.id)
        self._updater.publish(table, after, Event("configure", name=name), now, save=True)

    def _reseat(self, host: Player, table: Table, away: str, watcher: str, now: float) -> None:
        seating.require_host(table, host.id)
        has_claimed, players = (
            seating.require_reseat(table, away, watcher).claims == away,
            self.registry.players,
        )
        after = self.identities.pass_seat(table, players[away], players[watcher], has_claimed, now)
        self._updater.publish(table, after, SEATS, now, save=True)
        self._updater.send_to_lobby(away, now, "kicked")
        giver, owner, taker = map(table.name_of, (host.id, away, watcher))
        self.registry.log(table, f"{giver!r} gave the seat of {owner!r} to the watcher {taker!r}")

    def _kick(self, host: Player, table: Table, target: str, now: float) -> None:
        seating.require_host(table, host.id)
        seated = table.seat_of(target) is not None
        if target == host.id or not (seated or table.watcher(target)):
            raise Refusal("no_player")
        if (person := self.registry.players.get(target)) and person.role == "desk":
            raise Refusal("not_host", "A table's host cannot remove the desk.")
        if seated:
            seating.require_waiting(table)
        event = Event("seats", name=table.name_of(target), removed=target)
        self._updater.publish(table, seating.without(table, target), event, now, save=seated)
        self.registry.log(table, f"{event.name!r} was removed by {table.name_of(host.id)!r}")
        self._updater.send_to_lobby(target, now, "kicked")
