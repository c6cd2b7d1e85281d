"""Messages to MessagePack and back. Whatever decodes is valid, so no other code meets a raw map."""

from functools import lru_cache, partial
from typing import Any

import msgpack
import msgspec

from tesoro_protocol.commands import COMMANDS, VERSION, Command, Hello
from tesoro_protocol.desk_commands import DESK_COMMANDS, MAX_LIST_ROWS
from tesoro_protocol.desk_messages import DESK_MESSAGES
from tesoro_protocol.errors import Refusal
from tesoro_protocol.messages import LOBBY_LENGTH, LOG_LENGTH, MESSAGES, Delta, Lobby, Message, Snapshot
from tesoro_protocol.puzzles import PUZZLE_COMMANDS, PUZZLE_MESSAGES
from tesoro_protocol.record_commands import RECORD_COMMANDS
from tesoro_protocol.record_messages import RECORD_MESSAGES
from tesoro_protocol.rules import Event
from tesoro_protocol.state import TableState
from tesoro_protocol.text import MAX_CHAT, MAX_NAME, printable

MAX_FRAME = 4096
_MOVE_BYTES = 24

_COMMANDS = {
    kind.__struct_config__.tag: kind for kind in COMMANDS + DESK_COMMANDS + RECORD_COMMANDS + PUZZLE_COMMANDS
}
_MESSAGES = {
    kind.__struct_config__.tag: kind for kind in MESSAGES + DESK_MESSAGES + RECORD_MESSAGES + PUZZLE_MESSAGES
}
_BINARY = (bytes,)
_plain = partial(msgspec.to_builtins, builtin_types=_BINARY)
_PACKER = msgpack.Packer()
# How much is kept of a server's strings, by key. The others are names, codes and option values.
_LENGTHS = {
    **dict.fromkeys(("name", "names", "paused_by", "victim", "awaited", "taken"), MAX_NAME),
    **dict.fromkeys(("id", "host", "server", "claims", "removed", "held_up_by", "url"), 200),
    **dict.fromkeys(("text", "grid"), MAX_CHAT),
    "moves": 10_001,
    "token": 1025,
    "address": 300,
}


class Garbled(ValueError):
    """A server sent something that this protocol does not allow."""


def encode(message: Command | Message) -> bytes:
    return _PACKER.pack(_plain(message))


def _unpack(frame: bytes, longest: int) -> dict[str, Any] | None:
    try:
        # Unbounded, 4 KiB of nested array headers would allocate 26 MB.
        fields = msgpack.unpackb(frame, max_array_len=longest, max_map_len=64)
    except (ValueError, TypeError, RecursionError):
        return None
    return fields if type(fields) is dict else None


def decode_command(frame: bytes) -> Command:
    """What a client sent. Raises Refusal, with the frame's `ref` if it had one."""
    return _decode_short(frame) if len(frame) <= _MOVE_BYTES else _decode_command(frame)


def _decode_command(frame: bytes) -> Command:
    fields = _unpack(frame, MAX_LIST_ROWS)
    if fields is None:
        raise Refusal("bad_message", "A frame must be binary and hold one MessagePack map.")
    tag, ref = fields.get("t"), fields.get("ref")
    ref = ref if type(ref) is int else None
    kind = _COMMANDS.get(tag) if type(tag) is str else None
    if kind is None:
        raise Refusal("bad_message", "The key `t` must name a message of this protocol.", ref)
    # Another version may greet with other fields, so this comes before they are checked.
    if kind is Hello and type(fields.get("v")) is int and fields["v"] != VERSION:
        raise Refusal("bad_version", ref=ref)
    try:
        return msgspec.convert(fields, kind, builtin_types=_BINARY)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", f"Bad `{tag}`: {printable(str(error))}.", ref) from None


# Every table sends the same few moves, so each is decoded once. Nothing with a secret is this short.
_decode_short = lru_cache(maxsize=1024)(_decode_command)


def _scrub(value: Any, key: object = None, depth: int = 0) -> Any:
    """`value` with its strings made safe for a terminal, and without what is nested absurdly deep."""
    if isinstance(value, str):
        return printable(value, _LENGTHS.get(str(key), 32))
    if depth > 8:
        return None
    if isinstance(value, list):
        return [_scrub(item, key, depth + 1) for item in value]
    if isinstance(value, dict):
        # Nil means the same as absent, except in a delta's `set`, where it clears a field.
        keep_nil = key == "set"
        return {k: _scrub(v, k, depth + 1) for k, v in value.items() if keep_nil or v is not None}
    return value


def _event(fields: object) -> Event:
    try:
        return msgspec.convert(fields, Event)
    except msgspec.ValidationError:
        return Event("unknown")


def decode_message(frame: bytes) -> Message | None:
    """What a server sent, with safe strings, or None for a kind of message that is unknown here.

    An event that cannot be read becomes one of kind `unknown`. Raises Garbled.
    """
    fields = _unpack(frame, 10_001)
    if fields is None:
        raise Garbled("a frame is not a MessagePack map")
    tag = fields.get("t")
    kind = _MESSAGES.get(tag) if type(tag) is str else None
    if kind is None:
        return None
    fields = _scrub(fields)
    if kind is Delta:
        fields["ev"] = _event(fields.get("ev"))
    elif kind is Snapshot and isinstance(log := fields.get("log", []), list):
        fields["log"] = [_event(event) for event in log[-LOG_LENGTH:]]
    elif kind is Lobby and isinstance(tables := fields.get("tables"), list):
        fields["tables"] = tables[:LOBBY_LENGTH]
        for table in tables:  # Some servers may list the watchers rather than count them.
            if isinstance(table, dict) and isinstance(table.get("watchers"), list):
                table["watchers"] = len(table["watchers"])
    try:
        return msgspec.convert(fields, kind, builtin_types=_BINARY)
    except msgspec.ValidationError as error:
        raise Garbled(f"bad `{tag}`: {printable(str(error))}") from None


def apply_delta(state: TableState, delta: Delta) -> TableState:
    """`state` after a decoded `delta`. Raises Garbled if that makes no sense as a table."""
    merged = msgspec.structs.asdict(state) | delta.set
    try:
        present = {key: value for key, value in merged.items() if value is not None}
        return msgspec.convert(present, TableState, builtin_types=_BINARY)
    except msgspec.ValidationError as error:
        raise Garbled(f"bad `delta`: {printable(str(error))}") from None
