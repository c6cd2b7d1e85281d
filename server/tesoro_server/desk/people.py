"""What the desk does to people: names, removals, the lock, and passing a place to another device."""

from msgspec.structs import replace

from tesoro_protocol.desk_commands import SetNames
from tesoro_protocol.desk_messages import Renamed
from tesoro_protocol.errors import Refusal
from tesoro_protocol.languages import DEFAULT_LANGUAGE
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.core import chance, naming
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.lookalikes import are_alike, name_keys
from tesoro_server.table import seating
from tesoro_server.tournament import state as tournaments


class People:
    def __init__(self, registry: Registry, updater: TableUpdater, entropy: chance.Entropy) -> None:
        self._registry = registry
        self._updater = updater
        self._entropy = entropy

    def find(self, player_id: str) -> Player:
        player = self._registry.players.get(player_id)
        if player is None or player.role != "player":
            raise Refusal("no_player", "Nobody on this server has that id.")
        return player

    def lock(self, locked: bool, now: float) -> None:
        for player in list(self._registry.players.values()):
            if player.admitted != locked:
                self._registry.put_player(replace(player, admitted=locked), now)

    def remove(self, player: Player, now: float) -> None:
        registry = self._registry
        self._turn_away(replace(player, removed=True, listed=False, offered=False), Refusal("removed"), now)
        if (tournament := registry.tournament) and (entrant := tournament.entrant(player.id)):
            registry.put_tournament(tournaments.withdraw(tournament, entrant), now)
        registry.changes.log_lines.append(f"the desk removed {player.name!r}")

    def _turn_away(self, player: Player, why: Refusal, now: float) -> None:
        self._updater.vacate(player, chance.new_id(self._entropy), now)
        self._registry.put_player(replace(player, link=None, code=None, reason=None), now)
        if player.link is not None:
            self._registry.refuse(player.link, why)

    def let_back(self, player: Player, now: float) -> None:
        self._registry.put_player(
            replace(player, removed=False, admitted=self._registry.settings.locked), now
        )

    def rename(self, player: Player, text: str, now: float) -> None:
        registry, name = self._registry, naming.valid_name(text)
        is_listed = registry.settings.name_mode == "list" and naming.among(registry.settings.class_list, name)
        if is_listed and not naming.among(naming.untaken(registry, player.id), name):
            raise Refusal("bad_name", "Someone else has that name. Rename or remove them first.")
        registry.changes.log_lines.append(f"the desk renamed {player.name!r} to {name!r}")
        self._give_name(replace(player, named=True), name, now)
        left = [(t.code, s.id) for t in registry.tables.values() for s in t.seats if s.left_by == player.id]
        for code, bot_id in left:
            table = registry.tables[code]
            self._updater.publish(table, seating.rename(table, bot_id, name), SEATS, now, save=True)

    def _give_name(self, player: Player, name: str, now: float) -> None:
        registry = self._registry
        registry.put_player(replace(player, name=name), now)
        if player.link is not None:
            registry.send(player.link, Renamed(name))
        if table := registry.table_of(player):
            seated = table.seat_of(player.id) is not None
            self._updater.publish(table, seating.rename(table, player.id, name), SEATS, now, save=seated)
        # The next class's names must not replace those in a finished tournament.
        tournament = registry.tournament if player.named or registry.tournament_is_on else None
        if tournament and (entrant := tournament.entrant(player.id)):
            registry.put_tournament(tournaments.rename(tournament, entrant, name), now)

    def offer(self, away: Player, now: float) -> None:
        _require_away(away)
        self._registry.put_player(replace(away, offered=True), now)

    def hand_over(self, away: Player, to: Player, now: float) -> None:
        """`to` becomes who `away` was, and `away` is forgotten."""
        registry, tournament = self._registry, self._registry.tournament
        _require_away(away)
        own_table, own_entry = registry.table_of(to), tournament.entrant(to.id) if tournament else None
        if to.link is None:
            raise Refusal("no_player", "`to` must be someone who is connected.")
        if own_table and own_table.seat_of(to.id) is not None:
            raise Refusal("at_table", "That person already has a seat. They must leave it first.")
        if tournament and own_entry and tournament.has_played(own_entry):
            raise Refusal("entered", "That person has already played in the tournament.")

        if own_table and own_table.code != away.code:
            self._updater.vacate(to, chance.new_id(self._entropy), now)
        marks = {"name": away.name, "named": away.named, "listed": away.listed}
        heir = replace(to, code=away.code, **marks)
        registry.put_player(heir, now)
        registry.send(to.link, Renamed(away.name))
        if tournament and (entry := tournament.entrant(away.id) or own_entry):
            if own_entry and own_entry is not entry:
                tournament = tournaments.withdraw(tournament, own_entry)
            tournament = tournaments.with_entrant(tournament, replace(entry, id=to.id))
            if entry is own_entry:
                tournament = tournaments.rename(tournament, entry, away.name)
            registry.put_tournament(tournament, now)
        registry.forget_player(away.id)
        if table := registry.table_of(heir):
            after = seating.pass_seat(table, away.id, heir.as_seat(), now)
            self._updater.publish(table, after, SEATS, now, save=True, arriving=to.link)
        else:
            self._updater.send_to_lobby(to.id, now)
        registry.changes.log_lines.append(f"the desk gave the place of {away.name!r} to {to.name!r}")

    def forget_name(self, name: str, now: float) -> None:
        """Take a name off the class list, and out of what is saved of people."""
        registry, settings = self._registry, self._registry.settings
        names = tuple(other for other in settings.class_list if not are_alike(other, name))
        if names != settings.class_list:
            mode = "free" if settings.name_mode == "list" and not names else settings.name_mode
            registry.put_settings(replace(settings, class_list=names, name_mode=mode))
        for player in [p for p in registry.players.values() if p.is_saved and are_alike(p.name, name)]:
            registry.put_player(
                replace(player, name=FORGOTTEN, named=False, listed=False, offered=False), now
            )

    def free_names_of_absent(self, now: float) -> None:
        """In the next lesson, the same pupils may come on other devices."""
        for player in [p for p in self._registry.players.values() if p.listed and p.link is None]:
            self._registry.put_player(replace(player, listed=False), now)

    def set_names(self, command: SetNames, now: float) -> None:
        registry, settings = self._registry, self._registry.settings
        names = settings.class_list if command.names is None else _checked_list(command.names)
        if command.mode == "list" and not names:
            raise Refusal("bad_list", "There is no class list yet. Give its `names`.", reason="empty")
        language = command.language or DEFAULT_LANGUAGE
        registry.put_settings(replace(settings, name_mode=command.mode, class_list=names, language=language))
        # Those who had a name from the list come first, so that they keep it.
        everyone = sorted(registry.players.values(), key=lambda player: not player.listed)
        for player in everyone:
            if player.listed:
                registry.put_player(replace(player, listed=False), now)
        people = [registry.players[p.id] for p in everyone if p.role == "player" and not p.removed]
        if command.mode == "made_up":
            self._make_up_names(people, language, now)
        elif command.mode == "list":
            self._apply_list(people, names, now)

    def _make_up_names(self, people: list[Player], language: str, now: float) -> None:
        names = naming.unused_made_up(language, {p.name for p in people}, chance.lots(self._entropy))
        for player in people:
            keeps_name = player.named or naming.is_competing(self._registry, player)
            if not (keeps_name or naming.is_made_up(player.name, language)):
                self._give_name(self._registry.players[player.id], next(names), now)

    def _apply_list(self, people: list[Player], names: tuple[str, ...], now: float) -> None:
        registry, outsiders = self._registry, list[str]()
        free = {key: name for name in names for key in name_keys(name)}
        for player in people:
            stays = (
                player.named or (player.entered and registry.tournament_is_on) or registry.has_seat(player)
            )
            name = next((free[key] for key in name_keys(player.name) if key in free), None)
            if name and (stays or player.link is not None):
                for key in name_keys(name):
                    free.pop(key, None)
                registry.put_player(listed := replace(player, listed=True), now)
                if name != player.name and not player.named:
                    self._give_name(listed, name, now)
            elif player.link is not None and not stays:
                outsiders.append(player.id)
        why = naming.not_on_the_list(tuple(name for name in names if name in free.values()))
        for player_id in outsiders:
            self._turn_away(registry.players[player_id], why, now)


def _require_away(player: Player) -> None:
    if player.link is not None or player.removed:
        raise Refusal("no_player", "`id` must be someone who is away.")


def _checked_list(given: tuple[str, ...]) -> tuple[str, ...]:
    names, seen = tuple(map(naming.valid_name, given)), set[str]()
    for name in names:
        if not seen.isdisjoint(name_keys(name)):
            raise Refusal("bad_name", f"{name} is on the list twice. Tell the two apart, say by an initial.")
        seen |= name_keys(name)
    return names
