"""A device that the server knows by its token."""

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol.puzzles import Answer, Position, Solved
from tesoro_server.identity import Identity
from tesoro_server.table.table import Link, Seat


class AskedPuzzle(Struct, frozen=True):
    id: str
    island: int
    position: Position
    answer: Solved
    is_answered: bool = False


class Player(Struct, frozen=True):
    id: str
    token_hash: bytes
    who: Identity
    link: Link | None = None
    code: str | None = None
    """The table that they sit or watch at."""
    reason: str | None = None
    """Why they lost their place while away, to be told when they return."""
    program: bool = False
    role: str = "player"
    """Or `desk`, `screen`, or `asking` while the desk decides on a claim. Each `hello` settles it anew."""
    follows: str | None = None
    """The id of the tournament that this connection watches."""
    look: int | None = None
    """The pirate that they would like to be."""
    request: tuple[str, int] | None = None
    """While `asking`: the id of the player whose place they ask for, and the number on their screen."""
    puzzles: tuple[AskedPuzzle, ...] = ()

    # A player with any of these set is saved, and so is known after a restart even with no seat.
    entered: bool = False
    named: bool = False
    """The desk chose their name."""
    listed: bool = False
    """Their name is from the class list."""
    removed: bool = False
    admitted: bool = False
    """They may pass the lock, while it lasts."""
    offered: bool = False
    """The next newcomer with their name takes their place."""
    forgotten: bool = False
    """Their name was forgotten, and a `hello` must not bring it back."""
    vote: Answer | None = None
    has_stars: bool = False
    """It counts only while they have no name, since nothing but their token then leads to the stars."""

    @property
    def name(self) -> str:
        return self.who.name

    @property
    def matters_to_the_desk(self) -> bool:
        return self.entered or self.named or self.listed or self.removed or self.admitted or self.offered

    @property
    def is_saved(self) -> bool:
        has_nameless_stars = self.has_stars and self.who.unnamed
        return self.matters_to_the_desk or self.forgotten or self.vote is not None or has_nameless_stars

    @property
    def is_idle(self) -> bool:
        """Whether they have no connection, no table and nothing saved."""
        return self.link is None and self.code is None and not self.is_saved

    @property
    def is_follower(self) -> bool:
        return self.link is not None and (self.entered or self.role != "player" or self.follows is not None)

    def as_saved(self) -> "Player | None":
        return (
            replace(self, link=None, code=None, reason=None, follows=None, puzzles=())
            if self.is_saved
            else None
        )

    def becoming(self, other: "Player") -> "Player":
        """This device, once it is the person that `other` was."""
        return replace(self, who=other.who, forgotten=other.forgotten, has_stars=other.has_stars)

    def as_seat(self) -> Seat:
        return Seat(self.id, self.who, None, self.token_hash, self.link, program=self.program)
