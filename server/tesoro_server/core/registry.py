"""Every player and table in memory, and the changes to them that have yet to be saved and announced."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, zip_longest
from typing import Any, TypeVar

from msgspec.structs import replace

from tesoro_protocol.commands import VERSION
from tesoro_protocol.errors import Close, Refusal
from tesoro_protocol.messages import LOBBY_LENGTH, Error, Listing, Message
from tesoro_server.core.changes import Changes, ClassQuestion, DeskValue, FollowUp, LongWork
from tesoro_server.core.player import Player
from tesoro_server.core.settings import Policy, Settings
from tesoro_server.identity import Identity
from tesoro_server.table import renaming, view
from tesoro_server.table.table import Link, Table
from tesoro_server.tournament import standings
from tesoro_server.tournament.state import Game, Tournament

K = TypeVar("K")
V = TypeVar("V")


class Registry:
    """Writes go through the `put` and `remove` methods, so that `undo` can take them all back."""

    def __init__(self, policy: Policy, next_number: int = 1) -> None:
        self.policy = policy
        self.tables: dict[str, Table] = {}
        self.players: dict[str, Player] = {}
        self.by_link: dict[Link, Player] = {}
        self.by_token: dict[bytes, Player] = {}
        self.idle_since: dict[str, float] = {}
        """Players with no connection, seat or anything saved, who are removed after a while."""
        self.removed: dict[str, Player] = {}
        self.offered: dict[str, Player] = {}
        self.onlookers: dict[str, Player] = {}
        """Desks, screens and those who are asking, other than idle ones."""
        self.followers: dict[str, Player] = {}
        """Those connected who may have to be told of the tournament or of the whole server."""
        self._desk: dict[str, Any] = {"settings": Settings()}
        self._tally: standings.Tally | None = None
        self._next_number = next_number
        self.joinable: dict[str, Listing] = {}
        """Public tables with a free seat and a player connected."""
        self._listed: tuple[dict[str, Listing], ...] = (self.joinable, {}, {}, {})
        """All public tables, in groups by `_lobby_rank`."""
        self.changes = Changes()
        self._undo: list[tuple[dict[Any, Any], Any, Any]] = []

    @property
    def settings(self) -> Settings:
        settings: Settings = self._desk["settings"]
        return settings

    @property
    def tournament(self) -> Tournament | None:
        return self._desk.get("tournament")

    @property
    def question(self) -> ClassQuestion | None:
        return self._desk.get("question")

    def voters(self) -> list[Player]:
        return [player for player in self.players.values() if player.vote and not player.removed]

    @property
    def chat(self) -> bool:
        return self.policy.chat if self.settings.chat is None else self.settings.chat

    @property
    def tournament_is_on(self) -> bool:
        """Whether there is a tournament that is not over, whose entrants keep their names."""
        return self.tournament is not None and self.tournament.phase != "over"

    def tally(self, tournament: Tournament) -> standings.Tally:
        """The latest result is cached, since adding up 500 games takes milliseconds."""
        if self._tally is None or self._tally.of is not tournament:
            self._tally = standings.tally(tournament)
        return self._tally

    def table_of(self, player: Player) -> Table | None:
        return None if player.code is None else self.tables[player.code]

    def has_seat(self, player: Player) -> bool:
        return player.code is not None and self.tables[player.code].seat_of(player.id) is not None

    def identities(self) -> dict[int, Identity]:
        """All that anything in memory refers to, by id."""
        found = [player.who for player in self.players.values()]
        found += [who for table in self.tables.values() for who in renaming.identities(table)]
        found += [entrant.who for entrant in self.tournament.entrants] if self.tournament else []
        return {who.id: who for who in found if who.id}

    def round_tables(self) -> list[Table]:
        """The tables of the tournament's latest round that are still open."""
        games = self.tournament.round_games if self.tournament else ()
        return [self.tables[game.code] for game in games if game.code in self.tables]

    def tournament_codes(self) -> set[str]:
        """Codes that no new table may have."""
        tournament = self.tournament
        return {tournament.code, *(game.code for game in tournament.round_games)} if tournament else set()

    def take_number(self) -> int:
        self._next_number += 1
        return self._next_number - 1

    def _set(self, index: dict[K, V], key: K, value: V | None) -> None:
        self._undo.append((index, key, index.get(key)))
        _assign(index, key, value)

    def keep(self) -> Changes:
        """Make the changes so far final, and return them."""
        changes, self.changes = self.changes, Changes()
        self._undo.clear()
        return changes

    def undo(self) -> None:
        """Take back everything since the last `keep`."""
        for index, key, value in reversed(self._undo):
            _assign(index, key, value)
        self.keep()

    def put_player(self, player: Player, now: float) -> None:
        old = self.players.get(player.id)
        if old is not None and old.link is not None:
            self._set(self.by_link, old.link, None)
        if old is not None and old.token_hash != player.token_hash:
            self._set(self.by_token, old.token_hash, None)
        if player.link is not None:
            self._set(self.by_link, player.link, player)
        self._set(self.players, player.id, player)
        self._set(self.by_token, player.token_hash, player)
        self._set(self.idle_since, player.id, now if player.is_idle else None)
        self._update_for_desk(player.id, old, player)

    def remove_player(self, player_id: str) -> None:
        """They must have no connection."""
        old = self.players[player_id]
        self._set(self.by_token, old.token_hash, None)
        self._set(self.players, player_id, None)
        self._set(self.idle_since, player_id, None)
        self._update_for_desk(player_id, old, None)

    def _update_for_desk(self, player_id: str, old: Player | None, new: Player | None) -> None:
        for index, belongs in (
            (self.removed, new and new.removed),
            (self.offered, new and new.offered),
            (self.onlookers, new and new.role != "player" and not new.is_idle),
            (self.followers, new and new.is_follower),
        ):
            if belongs or player_id in index:
                self._set(index, player_id, new if belongs else None)
        if (saved := new and new.as_saved()) != (old and old.as_saved()):
            self.changes.desk[f"person {player_id}"] = saved

    def put_settings(self, settings: Settings) -> None:
        self._set(self._desk, "settings", settings)
        self.changes.desk["settings"] = settings

    def put_question(self, asked: ClassQuestion | None) -> None:
        self._set(self._desk, "question", asked)
        self.changes.desk["question"] = asked

    def put_tournament(self, tournament: Tournament | None, now: float) -> None:
        """Also marks who has `entered`. One tournament must be dropped before the next is put.

        Each game is saved apart, so that a game's end writes little.
        """
        old, saves = self.tournament, self.changes.desk
        self._set(self._desk, "tournament", tournament)
        if (head := _without_games(tournament)) != _without_games(old):
            saves["tournament"] = head
        if old and tournament is None:
            saves.update({_game_key(old, game): None for game in old.games})
        for was, game in zip_longest(old.games if old else (), tournament.games) if tournament else ():
            if tournament and game is not was:
                saves[_game_key(tournament, game)] = game
        if old and tournament and self.policy.record and tournament.phase == "over":
            has_new_result = old.phase != "over" or old.has_all_skill != tournament.has_all_skill
            if has_new_result or "tournament" in saves:
                self.changes.tournaments.append(standings.for_the_record(tournament))
        if "tournament" in saves:
            before, after = ({e.id for e in each.entrants} if each else set() for each in (old, tournament))
            for player_id in sorted(before ^ after):
                self.put_player(replace(self.players[player_id], entered=player_id in after), now)

    def desk_values(self) -> Iterator[tuple[str, DeskValue | None]]:
        """All that is saved for the desk, by key."""
        yield "settings", self.settings
        yield "question", self.question
        yield from ((f"person {p.id}", p) for p in self.players.values() if p.is_saved)
        if tournament := self.tournament:
            yield "tournament", tournament
            yield from ((_game_key(tournament, game), game) for game in tournament.games)

    def put_table(self, table: Table, *, save: bool) -> None:
        self._set(self.tables, table.code, table)
        self.changes.touched[table.code] = table
        self._update_listing(table.code, table)
        if save:
            self.changes.saves[table.number] = table
            self.changes.moves.pop(table.number, None)

    def put_move(self, table: Table) -> None:
        tables, changes = self.tables, self.changes
        self._undo.append((tables, table.code, tables[table.code]))
        tables[table.code] = table
        changes.moves[table.number] = table
        changes.moves_made += 1
        if not table.has_no_timers or table.code in changes.touched:
            changes.touched[table.code] = table
        if table.match and table.match.result:
            self._update_listing(table.code, table)

    def remove_table(self, table: Table) -> None:
        self._set(self.tables, table.code, None)
        self.changes.touched[table.code] = self.changes.saves[table.number] = None
        self.changes.moves.pop(table.number, None)
        self._update_listing(table.code, None)

    def _update_listing(self, code: str, table: Table | None) -> None:
        listing = view.listing(table) if table and not table.options.private else None
        its_rank = _lobby_rank(table) if table else None
        for rank, index in enumerate(self._listed):
            entry = listing if rank == its_rank else None
            if index.get(code) != entry:
                self._set(index, code, entry)
                self.changes.relisted = True

    def listings(self) -> tuple[Listing, ...]:
        return tuple(islice(chain(*(index.values() for index in self._listed)), LOBBY_LENGTH))

    def send(self, link: Link, message: Message | Close) -> None:
        self.changes.sends.append(((link,), message))

    def work(
        self, steps: LongWork, link: Link | None = None, ref: int | None = None, now: float | None = None
    ) -> None:
        """Do one step, and leave the next to the engine, which gives it `now`. `link` waits for the last."""
        try:
            next(steps) if now is None else steps.send(now)
        except StopIteration:
            pass
        except Refusal as refusal:
            self.refuse(link, refusal, ref)
        else:
            self.changes.follow_ups.append(FollowUp(link, ref, partial(self.work, steps, link, ref)))

    def refuse(self, link: Link, refusal: Refusal, ref: int | None = None) -> None:
        """Answer with an error, and close the connection unless it is a player's."""
        versions = (VERSION,) if refusal.code == "bad_version" else None
        self.send(
            link,
            Error(refusal.code, refusal.text, ref, versions, refusal.names, refusal.reason, refusal.taken),
        )
        if link not in self.by_link:
            self.send(link, Close.TRY_LATER if refusal.code == "server_full" else Close.REFUSED)

    def log(self, table: Table, text: str) -> None:
        # By number, since a private table's code must stay out of the log, and any table may turn private.
        self.changes.log_lines.append(f"table {table.number}: {text}")


def _game_key(tournament: Tournament, game: Game) -> str:
    return f"game {tournament.id} {game.round} {game.code}"


def _without_games(tournament: Tournament | None) -> Tournament | None:
    return tournament and replace(tournament, games=(), since=0.0)


def _lobby_rank(table: Table) -> int:
    """Tables with a player connected come first, and within each kind those with a free seat."""
    return 2 * (table.unattended_since is not None) + (not table.has_free_seat)


def _assign(index: dict[K, V], key: K, value: V | None) -> None:
    if value is None:
        index.pop(key, None)
    else:
        index[key] = value
