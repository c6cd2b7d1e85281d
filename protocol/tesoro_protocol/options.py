"""A table's options, one row each. The commands, the state, the saved form and the menus follow from them."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, get_args, get_type_hints

from msgspec import Meta, Struct

from tesoro_protocol.rules import DEFAULT_RULES, RULE_SETS

_Limit = Annotated[int, Meta(ge=0, le=10**9)] | Annotated[float, Meta(ge=0, le=1e9)]


class Option(Struct, frozen=True, kw_only=True):
    """A switch, unless it has `choices`. With `most` it is seconds, and `choices` are the usual ones."""

    place: int
    """In a menu."""
    host_only: bool = False
    """Otherwise anyone with a seat may change it."""
    between_games: bool = False
    """Whether it is fixed while a game is being played."""
    choices: tuple[str | int, ...] = ()
    most: int | None = None

    @property
    def values(self) -> Any:
        """The type of what a client may set it to."""
        if self.most is not None:
            return Annotated[int, Meta(ge=0, le=self.most)]
        return Literal[self.choices] if self.choices else bool


class Options(Struct, frozen=True, kw_only=True, gc=False):
    """Add a new row last, since `Create` and `Configure` take their arguments in this order."""

    rules: Annotated[str, Option(place=1, host_only=True, between_games=True, choices=RULE_SETS)] = (
        DEFAULT_RULES
    )
    private: Annotated[bool, Option(place=3, host_only=True, between_games=True)] = False
    hints: Annotated[bool, Option(place=2, host_only=True)] = False
    clock: Annotated[_Limit, Option(place=5, choices=(0, 10, 30, 60), most=600)] = 0
    grace: Annotated[_Limit, Option(place=6, choices=(15, 60, 300, 0), most=3600)] = 60
    recorded: Annotated[bool, Option(place=4, host_only=True, between_games=True)] = True


_ROWS = {name: get_args(hint)[-1] for name, hint in get_type_hints(Options, include_extras=True).items()}
OPTIONS: Final[Mapping[str, Option]] = dict(sorted(_ROWS.items(), key=lambda row: row[1].place))
"""In a menu's order."""
DEFAULTS: Final = Options()


def given(command: Struct) -> dict[str, Any]:
    """The options that a command sets."""
    return {name: value for name in OPTIONS if (value := getattr(command, name, None)) is not None}
