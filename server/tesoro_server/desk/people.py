"""What the desk does to people: removals, the lock, the class list, and passing a place to another device."""

from msgspec.structs import replace

from tesoro_protocol.desk_commands import SetNames
from tesoro_protocol.desk_messages import Renamed
from tesoro_protocol.errors import Close, Refusal
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.core import chance, naming
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.desk import desk_view
from tesoro_server.identity import new_identity
from tesoro_server.lookalikes import name_keys
from tesoro_server.puzzles import lesson
from tesoro_server.table import seating
from tesoro_server.tournament import state as tournaments
from tesoro_words.language import DEFAULT as DEFAULT_LANGUAGE


class People:
    def __init__(
        self, registry: Registry, updater: TableUpdater, identities: Identities, entropy: chance.Entropy
    ) -> None:
        self._registry = registry
        self._updater = updater
        self._identities = identities
        self._entropy = entropy

    def find(self, player_id: str, roles: tuple[str, ...] = ("player",)) -> Player:
        player = self._registry.players.get(player_id)
        if player is None or player.role not in roles:
            raise Refusal("no_player", "Nobody on this server has that id.")
        return player

    def lock(self, locked: bool, now: float) -> None:
        for player in list(self._registry.players.values()):
            if player.admitted != locked and not player.request:
                self._registry.put_player(replace(player, admitted=locked), now)

    def remove(self, player: Player, now: float) -> None:
        self.turn_away(replace(player, removed=True, offered=False), Refusal("removed"), now)
        self._mark_entry(player, True, now)
        self._registry.changes.log_lines.append(f"the desk removed {player.name!r}")

    def turn_away(self, player: Player, why: Refusal, now: float) -> None:
        self._updater.vacate(player, chance.new_id(self._entropy), now)
        self._registry.put_player(replace(player, link=None, code=None, reason=None), now)
        if player.link is not None:
            self._registry.refuse(player.link, why)

    def let_back(self, player: Player, now: float) -> None:
        self._registry.put_player(
            replace(player, removed=False, admitted=self._registry.settings.locked), now
        )
        self._mark_entry(player, False, now)

    def _mark_entry(self, player: Player, removed: bool, now: float) -> None:
        tournament = self._registry.tournament
        if tournament and (entrant := tournament.entrant(player.id)) and entrant.removed != removed:
            tournament = tournaments.with_entrant(tournament, entrant := replace(entrant, removed=removed))
            self._registry.put_tournament(tournaments.withdraw(tournament, entrant), now)

    def rename(self, player: Player, text: str, now: float) -> None:
        name = naming.name_from_desk(text)
        self._identities.rename(player, name, now)
        self._registry.changes.log_lines.append(f"the desk renamed {player.name!r} to {name!r}")

    def offer(self, away: Player, now: float) -> None:
        _require_away(away)
        self._registry.put_player(replace(away, offered=True), now)

    def hand_over(self, away: Player, to: Player, now: float) -> None:
        """`to` becomes who `away` was. One who asked for that may have it even if `away` is connected."""
        registry, tournament = self._registry, self._registry.tournament
        if not (to.request and to.request[0] == away.id):
            _require_away(away)
        own_table, own_entry = registry.table_of(to), tournament.entrant(to.id) if tournament else None
        if to.link is None:
            raise Refusal("no_player", "`to` must be someone who is connected.")
        if registry.has_seat(to):
            raise Refusal("at_table", "That person already has a seat. They must leave it first.")
        if tournament and own_entry and tournament.has_played(own_entry):
            raise Refusal("entered", "That person has already played in the tournament.")

        if not registry.has_seat(away):
            self._updater.vacate(away, "", now)
            away = replace(away, code=None)
        if own_table and own_table.code != away.code:
            self._updater.vacate(to, "", now)
        heir = replace(
            to.becoming(away),
            role="player",
            request=None,
            code=away.code,
            named=away.named,
            listed=away.listed,
            admitted=registry.settings.locked,
            vote=away.vote or to.vote,
            look=to.look if away.look is None else away.look,
        )
        registry.put_player(heir, now)
        registry.send(to.link, Renamed(away.name))
        if tournament and (entry := tournament.entrant(away.id) or own_entry):
            if own_entry and own_entry is not entry:
                tournament = tournaments.withdraw(tournament, own_entry)
            entry = replace(entry, id=to.id, who=away.who if entry is own_entry else entry.who, removed=False)
            registry.put_tournament(tournaments.with_entrant(tournament, entry), now)
        self._retire(registry.players[away.id], now)
        if table := registry.table_of(heir):
            after = seating.pass_seat(table, away.id, heir.as_seat(), now)
            self._updater.publish(table, after, SEATS, now, save=True, arriving=to.link)
        else:
            self._updater.send_to_lobby(to.id, now)
        if to.request:
            registry.send(to.link, desk_view.notice(registry))
            if registry.question:
                registry.send(to.link, lesson.question(registry.question, heir))
        registry.changes.log_lines.append(f"the desk gave the place of {away.name!r} to another device")

    def _retire(self, old: Player, now: float) -> None:
        """Drop the device whose place was handed over. If it was removed, its token stays barred."""
        if old.link is not None:
            self._registry.send(old.link, Close.REPLACED)
        nobody = new_identity(chance.new_id(self._entropy), FORGOTTEN)
        self._registry.put_player(Player(old.id, old.token_hash, nobody, removed=old.removed), now)
        if not old.removed:
            self._registry.remove_player(old.id)

    def free_names_of_absent(self, now: float) -> None:
        """In the next lesson, the same pupils may come on other devices, and others on these."""
        registry = self._registry
        for player in naming.holders(registry) if registry.settings.name_mode == "list" else ():
            table = registry.table_of(player)
            is_playing = (table and table.running) or (player.entered and registry.tournament_is_on)
            if player.link is None and not is_playing:
                self._updater.vacate(player, "", now)
                registry.put_player(replace(player, code=None, listed=False, named=False), now)

    def set_names(self, command: SetNames, now: float) -> None:
        registry, settings = self._registry, self._registry.settings
        names = settings.class_list if command.names is None else _checked_list(command.names)
        if command.mode == "list" and not names:
            raise Refusal("bad_list", "There is no class list yet. Give its `names`.", reason="empty")
        language = command.language or DEFAULT_LANGUAGE
        registry.put_settings(replace(settings, name_mode=command.mode, class_list=names, language=language))
        self.free_names_of_absent(now)
        # Those who had a name from the list come first, so that they keep it.
        everyone = sorted(registry.players.values(), key=lambda player: not player.listed)
        for player in everyone:
            if player.listed:
                registry.put_player(replace(player, listed=False), now)
        people = [registry.players[p.id] for p in everyone if p.role == "player" and not p.removed]
        if command.mode == "made_up":
            free = [p for p in people if not (p.named or naming.is_competing(registry, p))]
            self._identities.make_up_names([p for p in free if not naming.is_made_up(p.name, language)], now)
        elif command.mode == "list":
            self._apply_list(people, names, now)

    def _apply_list(self, people: list[Player], names: tuple[str, ...], now: float) -> None:
        registry, outsiders = self._registry, list[str]()
        free = {key: name for name in names for key in name_keys(name)}
        for player in people:
            stays = naming.is_fixed(registry, player) or registry.has_seat(player)
            name = next((free[key] for key in name_keys(player.name) if key in free), None)
            if name and (stays or player.link is not None):
                for key in name_keys(name):
                    free.pop(key, None)
                registry.put_player(listed := replace(player, listed=True), now)
                if name != player.name and not player.named:
                    self._identities.give_name(listed, name, now)
            elif player.link is not None and not stays:
                outsiders.append(player.id)
        why = naming.not_on_the_list(registry, tuple(name for name in names if name in free.values()))
        for player_id in outsiders:
            self.turn_away(registry.players[player_id], why, now)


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
