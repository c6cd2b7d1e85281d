"""Turns the protocol's remarks into sentences."""

from collections.abc import Iterable, Mapping, Sequence

from tesoro_client import wording as words
from tesoro_client.presenters import terms
from tesoro_protocol.remarks import Remark
from tesoro_words.language import Sentence


def say(sentences: Mapping[str, Sentence], remarks: Iterable[Remark], names: Sequence[str]) -> str:
    """The remarks as one paragraph. `sentences` is the dict in the wording that has their codes."""
    return " ".join(sentences[remark.code](**_fields(remark, names)) for remark in remarks)


def _fields(remark: Remark, names: Sequence[str]) -> dict[str, object]:
    name, faces = terms.name_at(names, remark.seat), [str(face) for face in remark.faces] or ["?"]
    return {
        "name": words.STAND_IN(name=name) if remark.auto else name,
        "victim": terms.name_at(names, remark.victim),
        "coins": words.COINS(remark.coins or 0),
        "ship": remark.ship,
        "faces": terms.listed(faces, words.OR),
        "wins": words.FACES_THAT_WIN[str(remark.wins)]() if remark.wins else "",
        "costs": words.FACES_THAT_COST[str(remark.costs or 0)](),
        "move": (remark.move or 0) + 1,
    }
