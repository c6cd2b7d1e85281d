"""How seats, games, series and entries refer to a person.

A person is whoever goes by a name, on any device and any day. An identity is one player's use of one name.
The desk's rename gives an identity to another person, a merge gives all of a person's, and forgetting blanks
them. `core.identities` makes those changes in memory, and `record.people` on the disk.
"""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import MAX_NAME
from tesoro_server.lookalikes import name_keys


class Identity(Struct, frozen=True, gc=False):
    id: int
    """0 for one of the server's bots, which is nobody."""
    name: str
    unnamed: bool = False
    """Whether `name` only stands in for one."""

    @property
    def is_person(self) -> bool:
        return bool(self.id) and not self.unnamed and self.name != FORGOTTEN


def new_identity(random_hex: str, name: str, unnamed: bool = False) -> Identity:
    return Identity(int.from_bytes(bytes.fromhex(random_hex), signed=True), name, unnamed)


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name[: MAX_NAME - len(f' {number}')].rstrip()} {number}"


def free_number(name: str, others: Iterable[str]) -> int:
    """The lowest with which `name` looks like none of `others`."""
    taken = set() if name == FORGOTTEN else {key for other in others for key in name_keys(other)}
    return next(number for number in count(1) if taken.isdisjoint(name_keys(numbered(name, number))))


def free_name(name: str, others: Iterable[str]) -> str:
    return numbered(name, free_number(name, others))


def goes_by(who: Identity, typed: str) -> bool:
    """Whether this is someone who typed that name, and was perhaps given a number."""
    number = who.name.rpartition(" ")[2]
    return who.name in (typed, numbered(typed, int(number) if number.isdecimal() else 1))
