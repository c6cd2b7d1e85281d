"""The cache file of one solved variant: a header, a record for each position, and a checksum."""

import mmap
import os
import struct
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tesoro_server.game.odds import Variant
from tesoro_server.solver.layout import offsets

VERSION = 1
"""Raise this with any change to the rules, the numbering, the records or the solver's choices."""

_CHECKSUM = struct.Struct("<I")
_READ_BYTES = 1 << 20


def record_format(players: int) -> struct.Struct:
    """Everyone's chance if the mover rolls, the mover first, and whether the solution would stop."""
    return struct.Struct(f"<{players}f?")


def header(variant: Variant) -> bytes:
    players, rules = variant
    return f"Tesoro solution {VERSION}: {players} players, {rules}\n".encode()


def path_of(folder: Path, variant: Variant) -> Path:
    players, rules = variant
    return folder / f"{rules}-{players}.odds"


def partial_path_of(folder: Path, variant: Variant) -> Path:
    return path_of(folder, variant).with_suffix(".part")


def write(folder: Path, variant: Variant, records: Iterable[bytes]) -> None:
    """Replace the file in one step, or raise and leave it as it was. Needs the variant's lock."""
    partial = partial_path_of(folder, variant)
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            checksum = 0
            for chunk in chain([header(variant)], records):
                file.write(chunk)
                checksum = zlib.crc32(chunk, checksum)
            file.write(_CHECKSUM.pack(checksum))
        # No fsync: a file torn by a power cut fails its checksum and is solved again.
        partial.replace(path_of(folder, variant))
    finally:
        with suppress(OSError):
            partial.unlink()


def read(folder: Path, variant: Variant) -> mmap.mmap | None:
    """The file mapped into memory, or None unless it is whole and current. Checks every byte."""
    players, _ = variant
    start = header(variant)
    remaining = offsets(players)[1] * record_format(players).size
    try:
        with path_of(folder, variant).open("rb") as file:
            if file.read(len(start)) != start:
                return None
            # Checking through the map would leave the whole file in the server's resident memory.
            checksum = zlib.crc32(start)
            while chunk := file.read(min(remaining, _READ_BYTES)):
                checksum = zlib.crc32(chunk, checksum)
                remaining -= len(chunk)
            if file.read(_CHECKSUM.size + 1) != _CHECKSUM.pack(checksum):
                return None
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError:
        return None
