"""A server's public tables, and the ways to a seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.arrival import quick_game
from tesoro_client.model.intents import Intent, Send, SendAll
from tesoro_client.model.state import SessionState
from tesoro_client.model.voyage import OpenVoyage
from tesoro_client.presenters import terms
from tesoro_client.presenters.home import rename_item
from tesoro_client.presenters.menus import GAP, MenuItem, Question
from tesoro_client.presenters.rules import RuleChoice, rule_choice
from tesoro_client.presenters.table.menu import record_item
from tesoro_client.presenters.table.tournament import lobby_items
from tesoro_client.presenters.typed import parse_code
from tesoro_protocol.commands import Create, Join, Watch
from tesoro_protocol.messages import Listing
from tesoro_protocol.rules import MAX_PLAYERS


class Lobby(NamedTuple):
    items: Sequence[MenuItem]
    new_table: Intent
    join_by_code: Intent
    watch_by_code: Intent
    watch: Mapping[str, Intent]
    """By the id of a table's item."""
    menu: Sequence[MenuItem]
    rules: RuleChoice


def describe_listing(table: Listing) -> str:
    free = MAX_PLAYERS - len(table.names)
    status = words.SEATS_FREE(free) if free else words.TABLE_FULL()
    status = words.TABLE_PLAYING() if table.phase == "playing" else status
    if table.unattended:
        status = words.TABLE_UNATTENDED() if table.phase == "playing" else words.TABLE_DESERTED()
    return f"{status} · {terms.rule_set(table.rules)} · {', '.join(table.names)}"


def lobby(state: SessionState) -> Lobby:
    tables, watching = state.lobby or (), state.options.watch
    join = Question(words.JOIN_BY_CODE(), words.ASK_CODE(), lambda typed: Send(Join(parse_code(typed))))
    watch = Question(words.WATCH_BY_CODE(), words.ASK_CODE(), lambda typed: Send(Watch(parse_code(typed))))
    to_a_seat = [
        MenuItem("play", words.PLAY_ANYWHERE(), Send(Join()), ""),
        MenuItem("new", words.OPEN_TABLE(), Send(Create())),
        MenuItem("private", words.OPEN_PRIVATE_TABLE(), Send(Create(private=True))),
        MenuItem("join", join.title, join),
        MenuItem("solo", words.QUICK_GAME(), SendAll(quick_game(state.options, state.my_id))),
    ]
    items = [
        *lobby_items(state),
        *(() if watching and tables else to_a_seat),
        MenuItem("watch", watch.title, watch),
        *(
            [record_item(state), MenuItem("voyage", words.VOYAGE(), OpenVoyage())]
            if state.is_modern_server
            else ()
        ),
        GAP,
        MenuItem("tables", f"{words.TABLES()}:" if tables else words.NO_TABLES_YET()),
    ]
    for table in tables:
        sitting = table.phase == "waiting" and len(table.names) < MAX_PLAYERS and not watching
        command = Join(table.code) if sitting else Watch(table.code)
        items.append(MenuItem(f"#{table.code}", table.code, Send(command), describe_listing(table)))
    watch_table = {f"#{table.code}": Send(Watch(table.code)) for table in tables}
    menu = [rename_item(state.options)] if state.online and state.is_modern_server else []
    rules = rule_choice(state.options.rules, state.options.look)
    return Lobby(items, Send(Create()), join, watch, watch_table, menu, rules)
