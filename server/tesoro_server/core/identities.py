"""Decides who each player is, and makes every change to that. See `tesoro_server.identity`."""

from collections.abc import Iterable

from msgspec.structs import replace

from tesoro_protocol.desk_messages import NamesChanged, Renamed
from tesoro_protocol.errors import Refusal
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.core import chance, naming
from tesoro_server.core.changes import FollowUp
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.identity import Identity, free_name, new_identity
from tesoro_server.lookalikes import are_alike
from tesoro_server.table import renaming, seating
from tesoro_server.table.table import Table
from tesoro_server.tournament import state as tournaments


class Identities:
    def __init__(self, registry: Registry, updater: TableUpdater, entropy: chance.Entropy) -> None:
        self._registry = registry
        self._updater = updater
        self._entropy = entropy

    def take_name(self, player: Player, name: str, now: float, unnamed: bool = False) -> None:
        """The player is someone else from now on. Only someone who had no name takes their games along."""
        registry, old = self._registry, player.who
        registry.put_player(player := replace(player, forgotten=False), now)
        if old.unnamed and not unnamed:
            self._change([Identity(old.id, free_name(name, self._names_playing_with(old)))], now)
        elif (old.name, old.unnamed) != (name, unnamed):
            tournament = registry.tournament if registry.tournament_is_on else None
            entrant = tournament and tournament.entrant(player.id)
            if tournament and entrant:
                name = free_name(
                    name, (other.who.name for other in tournament.entrants if other is not entrant)
                )
            who = new_identity(chance.new_id(self._entropy), name, unnamed)
            registry.put_player(replace(player, who=who, puzzles=()), now)
            if tournament and entrant:
                registry.put_tournament(tournaments.with_entrant(tournament, replace(entrant, who=who)), now)
            if table := registry.table_of(player):
                after = seating.played_by(table, player.id, who)
                self._updater.publish(table, after, SEATS, now, save=registry.has_seat(player))

    def give_name(self, player: Player, name: str, now: float) -> None:
        """Like `take_name`, for a name that the player did not choose."""
        if player.link is not None:
            self._registry.send(player.link, Renamed(name))
        self.take_name(player, name, now)

    def make_up_names(self, players: Iterable[Player], now: float) -> None:
        registry = self._registry
        used = {player.name for player in registry.players.values()}
        names = naming.unused_made_up(registry.settings.language, used, chance.lots(self._entropy))
        for player in players:
            self.give_name(registry.players[player.id], next(names), now)

    def number_if_taken(self, entrant: Player, now: float) -> None:
        """Give a new entrant a number, if another has their name."""
        tournament, who = self._registry.tournament, entrant.who
        others = (
            [other.who.name for other in tournament.entrants if other.id != entrant.id] if tournament else []
        )
        name = free_name(who.name, others)
        if who.unnamed and name != who.name:
            self._change([replace(who, name=name)], now)
        elif name != who.name:
            self.take_name(entrant, name, now)

    def seated_for_game(self, table: Table, now: float) -> Table:
        """The table with each seat under its player's own name, and no two of them one person."""
        for seat in table.humans:
            if seat.taken_by:
                table = seating.played_by(table, seat.id, seat.taken_by)
        names: list[str] = []
        for seat in sorted(table.humans, key=lambda seat: seat.number):
            who, player = seat.who, self._registry.players[seat.id]
            if who.is_person and any(are_alike(who.name, other) for other in names):
                who = new_identity(chance.new_id(self._entropy), seat.name)
                self._registry.put_player(replace(player, who=who), now)
                table = seating.with_name(table, seat.id, who)
            names += [who.name, seat.name]
        return table

    def pass_seat(self, table: Table, away: Player, taker: Player, has_claimed: bool, now: float) -> Table:
        """A host has given an away player's seat to a watcher.

        One who claimed it, or has that name or none, becomes that person, unless either name is fixed.
        """
        is_same = has_claimed or taker.who.unnamed or are_alike(taker.name, away.name)
        if is_same and not (naming.is_fixed(self._registry, away) or naming.is_fixed(self._registry, taker)):
            if not are_alike(taker.name, away.name):
                self._registry.send(taker.link, Renamed(away.name))
            self._registry.put_player(taker := taker.becoming(away), now)
            self._registry.put_player(
                replace(away, who=new_identity(chance.new_id(self._entropy), away.name)), now
            )
        return seating.pass_seat(table, away.id, taker.as_seat(), now)

    def rename(self, player: Player, name: str, now: float) -> None:
        """The desk's rename. The player's games move to the new name, and those of a namesake do not."""
        registry, settings = self._registry, self._registry.settings
        others = [p.name for p in registry.players.values() if p.id != player.id and naming.is_present(p)]
        if any(are_alike(name, other) for other in others + self._names_playing_with(player.who)):
            raise Refusal(
                "bad_name", "Someone else has that name. Merge the two, or choose another.", reason="taken"
            )
        if player.listed and not player.removed and not naming.among(settings.class_list, name):
            self._replace_on_list(player.name, name)
        is_listed = (
            settings.name_mode == "list" and naming.among(registry.settings.class_list, name) is not None
        )
        registry.put_player(replace(player, named=True, listed=is_listed, forgotten=False), now)
        if player.forgotten:  # A new identity, so that the forgotten games do not get a name again.
            self.give_name(registry.players[player.id], name, now)
        else:
            self._change([Identity(player.who.id, name)], now, NamesChanged())

    def merge(self, name: str, into: str, now: float) -> set[int]:
        """Returns the ids of the identities that stay as they are, since they are playing beside `into`."""
        found = [who for who in self._registry.identities().values() if are_alike(who.name, name)]
        beside = {
            who.id for who in found if any(are_alike(into, other) for other in self._names_playing_with(who))
        }
        self._replace_on_list(name, into)
        merged = [Identity(who.id, into) for who in found if who.id not in beside]
        self._change(merged, now, NamesChanged(), on_disk=False)
        return beside

    def forget(self, name: str, now: float) -> None:
        registry = self._registry
        found = [who for who in registry.identities().values() if are_alike(who.name, name)]
        players = [p for p in registry.players.values() if p.who in found and p.role == "player"]
        self._replace_on_list(name, None)
        for player in players:
            registry.put_player(
                replace(player, named=False, listed=False, offered=False, forgotten=True), now
            )
        for table in [table for table in registry.tables.values() if table.other_events]:
            registry.put_table(replace(table, other_events=()), save=False)  # Anyone's chat may hold it.
        blanked = [Identity(who.id, FORGOTTEN) for who in found]
        self._change(blanked, now, NamesChanged(forgotten=True), on_disk=False)
        if registry.settings.name_mode == "made_up":
            self.make_up_names(players, now)

    def _names_playing_with(self, who: Identity) -> list[str]:
        """The names of those who share a table's seats, its game or an unfinished tournament with `who`."""
        registry = self._registry
        groups = [renaming.saved_identities(table) for table in registry.tables.values()]
        if registry.tournament and registry.tournament_is_on:
            groups.append([entrant.who for entrant in registry.tournament.entrants])
        return [
            other.name for group in groups if who in group for other in group if other.id not in (0, who.id)
        ]

    def _replace_on_list(self, name: str, new_name: str | None) -> None:
        settings = self._registry.settings
        if old := naming.among(settings.class_list, name):
            others = tuple(other for other in settings.class_list if other != old)
            if new_name and not naming.among(others, new_name):
                others = tuple(new_name if other == old else other for other in settings.class_list)
            mode = "free" if settings.name_mode == "list" and not others else settings.name_mode
            self._registry.put_settings(replace(settings, class_list=others, name_mode=mode))

    def _change(
        self, identities: list[Identity], now: float, news: NamesChanged | None = None, on_disk: bool = True
    ) -> None:
        """Bring all that refers to these identities up to date. `news` is for a change by the desk.

        Without `on_disk`, the caller changes the database itself.
        """
        registry, changed = self._registry, {who.id: who for who in identities}
        registry.changes.renamed += identities if on_disk else []
        for player in [player for player in registry.players.values() if player.who.id in changed]:
            registry.put_player(player := replace(player, who=changed[player.who.id]), now)
            if news and player.link is not None:
                registry.send(player.link, Renamed(player.name))
        for table in list(registry.tables.values()):
            if any(who.id in changed for who in renaming.identities(table)):
                self._updater.publish(table, renaming.updated(table, changed), SEATS, now, save=True)
        if tournament := registry.tournament:
            entrants = tuple(replace(e, who=changed.get(e.who.id, e.who)) for e in tournament.entrants)
            registry.put_tournament(replace(tournament, entrants=entrants), now)
        if news:
            registry.changes.names_changed = True
            # As a step of its own, so that the desk has its answer first.
            registry.changes.follow_ups.append(FollowUp(None, None, lambda _now: self._tell_everyone(news)))

    def _tell_everyone(self, news: NamesChanged) -> None:
        self._registry.changes.sends.append((list(self._registry.by_link), news))
