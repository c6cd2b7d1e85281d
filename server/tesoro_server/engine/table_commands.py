"""Carries out the commands that bring a player to a table, and those given there, other than moves."""

from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol import puzzles
from tesoro_protocol.dice import SEED_BYTES
from tesoro_protocol.errors import Refusal
from tesoro_protocol.options import Options, given
from tesoro_protocol.rules import Event
from tesoro_protocol.text import tidy_chat
from tesoro_server.core import chance
from tesoro_server.core.chance import Entropy
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.table import seating
from tesoro_server.table.table import Table, Watcher
from tesoro_server.table.view import START


class TableCommands:
    def __init__(
        self, registry: Registry, updater: TableUpdater, identities: Identities, entropy: Entropy
    ) -> None:
        self._registry = registry
        self._updater = updater
        self._identities = identities
        self._entropy = entropy

    def go_to_table(
        self, player: Player, command: c.Create | c.Join | c.Watch, code: str | None, now: float
    ) -> None:
        found = None if isinstance(command, c.Create) else self._find_table(code)
        if found is None:
            table = self._new_table(player, Options(**given(command)), now)
            self._updater.show(table, [player.link], now, save=True)
        elif isinstance(command, c.Join):
            table = seating.join(found, player.as_seat(), player.look)
            self._registry.log(table, f"{table.name_of(player.id)!r} sat down")
            self._updater.publish(found, table, SEATS, now, save=True, arriving=player.link)
        else:
            watcher = Watcher(player.id, player.who, player.link, is_screen=player.role == "screen")
            most = None if player.role == "desk" else self._registry.policy.max_watchers
            table = seating.watch(found, watcher, most)
            self._updater.publish(found, table, SEATS, now, save=False, arriving=player.link)
        self._registry.put_player(replace(player, code=table.code), now)

    def challenge(self, player: Player, number: int, now: float) -> None:
        island = puzzles.ISLANDS[number]
        table = self._new_table(player, Options(rules=island.rules, private=True), now)
        while len(table.seats) < island.players:
            table = seating.add_bot(table, chance.new_id(self._entropy), island.captain)
        table = seating.start(replace(table, island=number), player.id, self._entropy(SEED_BYTES), 0, now)
        self._updater.show(table, [player.link], now, save=True)
        self._registry.put_player(replace(player, code=table.code), now)

    def _find_table(self, code: str | None) -> Table | None:
        tables = self._registry.tables
        if code is None:
            joinable = (tables[code] for code in self._registry.joinable)
            return min(joinable, key=lambda table: table.number, default=None)
        if table := tables.get(code):
            return table
        raise Refusal("no_table")

    def _new_table(self, player: Player, options: Options, now: float) -> Table:
        if len(self._registry.tables) >= self._registry.policy.max_tables:
            raise Refusal(
                "server_full", "This server has as many tables as it allows. Join one, or try later."
            )
        code = chance.new_code(self._entropy, self._registry.tables, self._registry.tournament_codes())
        table = Table(self._registry.take_number(), code, options, (), since=now)
        table = seating.sit(table, player.as_seat(), player.look)
        self._registry.log(table, f"opened by {player.name!r}")
        return table

    def at_table(self, player: Player, table: Table, command: c.Command, now: float) -> None:
        publish = self._updater.publish
        match command:
            case c.Leave():
                self._updater.vacate(player, chance.new_id(self._entropy), now)
                self._updater.send_to_lobby(player.id, now)
            case c.Configure():
                self._configure(player, table, command, now)
            case c.AddBot(level=level):
                seating.require_host(table, player.id)
                after = seating.add_bot(table, chance.new_id(self._entropy), level or "normal")
                publish(table, after, SEATS, now, save=True)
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
                begun = seating.start(self._identities.seated_for_game(table, now), first, seed, lot, now)
                publish(table, begun, START, now, save=True)
                self._registry.log(table, f"game started for {len(table.seats)}, {table.options.rules} rules")
            case c.Say(text=text):
                if not self._registry.chat:
                    raise Refusal("no_chat")
                if (line := tidy_chat(text)) is None:
                    raise Refusal("bad_text")
                publish(table, table, Event("say", name=table.name_of(player.id), text=line), now, save=False)
            case c.Review():
                self._registry.send(player.link, self._updater.review(table, command))

    def _configure(self, player: Player, table: Table, command: c.Configure, now: float) -> None:
        after, name = seating.configure(table, player.id, command, now), table.name_of(player.id)
        self._updater.publish(table, after, Event("configure", name=name), now, save=True)

    def _reseat(self, host: Player, table: Table, away: str, watcher: str, now: float) -> None:
        seating.require_host(table, host.id)
        players = self._registry.players
        has_claimed = seating.require_reseat(table, away, watcher).claims == away
        after = self._identities.pass_seat(table, players[away], players[watcher], has_claimed, now)
        self._updater.publish(table, after, SEATS, now, save=True)
        self._updater.send_to_lobby(away, now, "kicked")
        giver, owner, taker = map(table.name_of, (host.id, away, watcher))
        self._registry.log(table, f"{giver!r} gave the seat of {owner!r} to the watcher {taker!r}")

    def _kick(self, host: Player, table: Table, target: str, now: float) -> None:
        seating.require_host(table, host.id)
        seated = table.seat_of(target) is not None
        if target == host.id or not (seated or table.watcher(target)):
            raise Refusal("no_player")
        if (person := self._registry.players.get(target)) and person.role == "desk":
            raise Refusal("not_host", "A table's host cannot remove the desk.")
        if seated:
            seating.require_waiting(table)
        event = Event("seats", name=table.name_of(target), removed=target)
        self._updater.publish(table, seating.without(table, target), event, now, save=seated)
        self._registry.log(table, f"{event.name!r} was removed by {table.name_of(host.id)!r}")
        self._updater.send_to_lobby(target, now, "kicked")
