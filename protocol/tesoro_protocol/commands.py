"""What a client sends. docs/protocol.md says who may send each, and when."""

from typing import TYPE_CHECKING, Final, Literal

from msgspec import Struct, defstruct

from tesoro_protocol.options import OPTIONS, Options
from tesoro_protocol.rules import Look

VERSION = 1
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4

Level = Literal["easy", "normal", "perfect"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "perfect")


class Command(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="t", gc=False):
    ref: int | None = None


class Hello(Command, frozen=True, tag="hello"):
    v: int
    name: str
    token: str | None = None
    password: str | None = None
    desk: str | None = None
    screen: bool | None = None
    bot: bool | None = None
    look: Look | None = None
    unnamed: bool | None = None
    """Whether `name` only stands in for one."""
    claim: bool | None = None
    """Asks the desk for the place of whoever has `name`, if that keeps this hello out."""

    def __repr__(self) -> str:  # Crash reports print local variables.
        return f"Hello(v={self.v}, name={self.name!r})"


if TYPE_CHECKING:

    class WithOptions(Command, Options, frozen=True):
        """Table options. One that is left out, or None, stays as it is."""

else:
    _FIELDS = [(name, OPTIONS[name].values | None, None) for name in Options.__struct_fields__]
    WithOptions = defstruct("WithOptions", _FIELDS, bases=(Command,), module=__name__)


class Create(WithOptions, frozen=True, tag="create"):
    pass


class Configure(WithOptions, frozen=True, tag="configure"):
    paused: bool | None = None


class Join(Command, frozen=True, tag="join"):
    code: str | None = None


class Watch(Command, frozen=True, tag="watch"):
    code: str


class Leave(Command, frozen=True, tag="leave"):
    pass


class AddBot(Command, frozen=True, tag="add_bot"):
    level: Level | None = None


class Kick(Command, frozen=True, tag="kick"):
    id: str


class Reseat(Command, frozen=True, tag="reseat"):
    id: str
    to: str


class Claim(Command, frozen=True, tag="claim"):
    """A watcher says that the away seat `id` is theirs. With no id, they take that back."""

    id: str | None = None


class SetName(Command, frozen=True, tag="set_name"):
    name: str


class SetLook(Command, frozen=True, tag="set_look"):
    look: Look


class Start(Command, frozen=True, tag="start"):
    first: str | None = None


class Roll(Command, frozen=True, tag="roll"):
    step: int


class Stop(Command, frozen=True, tag="stop"):
    step: int


class Say(Command, frozen=True, tag="say"):
    text: str


class Review(Command, frozen=True, tag="review"):
    commit: bytes | None = None
    solve: bool | None = None
    dated: bool | None = None
    """True to have `ended` and `hinted` in the answer, if it comes from the record."""


class Ping(Command, frozen=True, tag="ping"):
    pass


COMMANDS: Final[tuple[type[Command], ...]] = (
    *(Hello, Create, Configure, Join, Watch, Leave, SetName, SetLook),
    *(AddBot, Kick, Reseat, Claim, Start, Roll, Stop, Say, Review, Ping),
)
