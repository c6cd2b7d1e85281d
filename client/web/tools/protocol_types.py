"""Writes the wire messages and the protocol's constants as TypeScript."""

import json

from msgspec import inspect

from tesoro_protocol import (
    commands,
    desk_commands,
    desk_messages,
    errors,
    messages,
    puzzles,
    record_commands,
    record_messages,
    rules,
    text,
)

CONSTANTS = {
    commands: ["VERSION", "CODE_LENGTH", "LEVELS"],
    rules: [
        *("COINS", "FAKES", "SHIPS", "FACES", "ASHORE", "MIN_PLAYERS", "MAX_PLAYERS"),
        *("OPENING_LOOT", "OPENING_CHEST"),
    ],
    desk_commands: [
        "LIST_ALPHABETS",
        "MAX_LIST_BYTES",
        "MAX_LIST_NAMES",
        "MAX_ROUNDS",
        "TOURNAMENT_CLOCK",
        "TOURNAMENT_GRACE",
    ],
    record_messages: ["FORGOTTEN"],
    text: ["MAX_NAME", "MAX_CHAT"],
}
RENAMED = {"Error": "ErrorMessage", "Event": "TableEvent"}
"""These names mean something else in a browser."""
SCALARS: dict[type, str] = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "Uint8Array",
    # The only dict on the wire is a delta's `set`.
    inspect.DictType: "Partial<TableState>",
}


def _type(info: inspect.Type, interfaces: dict[str, str]) -> str:
    """The TypeScript for a type. The structs that it mentions are added to `interfaces`."""
    if isinstance(info, inspect.StructType):
        name = RENAMED.get(info.cls.__name__, info.cls.__name__)
        interfaces[name] = _interface(name, info, interfaces)
        return name
    if isinstance(info, inspect.UnionType):
        return " | ".join(dict.fromkeys(_type(member, interfaces) for member in info.types))
    if isinstance(info, inspect.LiteralType):
        return " | ".join(map(json.dumps, info.values))
    if isinstance(info, inspect.VarTupleType):
        return f"ReadonlyArray<{_type(info.item_type, interfaces)}>"
    return SCALARS[type(info)]


def _interface(name: str, info: inspect.StructType, interfaces: dict[str, str]) -> str:
    lines = [f'  t: "{info.tag}";'] if info.tag else []
    for field in info.fields:
        optional = "?" if info.cls.__struct_config__.omit_defaults and not field.required else ""
        lines.append(f"  {field.name}{optional}: {_type(field.type, interfaces)};")
    return "\n".join([f"export interface {name} {{", *lines, "}"])


def typescript() -> str:
    interfaces: dict[str, str] = {}
    lines = ["// Made by build.py from tesoro_protocol."]
    unions = {
        "Command": commands.COMMANDS
        + desk_commands.DESK_COMMANDS
        + record_commands.RECORD_COMMANDS
        + puzzles.PUZZLE_COMMANDS,
        "Message": messages.MESSAGES
        + desk_messages.DESK_MESSAGES
        + record_messages.RECORD_MESSAGES
        + puzzles.PUZZLE_MESSAGES,
    }
    for union, structs in unions.items():
        members = [_type(inspect.type_info(struct), interfaces) for struct in structs]
        lines.append(f"export type {union} = {' | '.join(members)};")
    _type(inspect.type_info(rules.Game), interfaces)
    for module, names in CONSTANTS.items():
        lines += [f"export const {name} = {json.dumps(getattr(module, name))} as const;" for name in names]
    closes = {close.value: close.name.lower() for close in sorted(errors.FINAL_CLOSES)}
    lines.append(f"export const FINAL_CLOSES: Record<number, string> = {json.dumps(closes)};")
    lines.append(f"export const MOVE_KINDS = {json.dumps(sorted(rules.MOVE_KINDS))};")
    return "\n".join([*lines, *interfaces.values(), ""])
