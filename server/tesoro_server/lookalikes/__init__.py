"""Tells whether two names look alike, by the skeletons of Unicode's UTS #39."""

import json
import unicodedata
from functools import lru_cache
from pathlib import Path

from tesoro_protocol.text import fold

# server/update_lookalikes.py writes this file. Characters that draw nothing have the prototype "".
_DATA = json.loads(Path(__file__).with_name("prototypes.json").read_bytes())
_PROTOTYPES = {
    ord(character): prototype
    for prototype, characters in _DATA["prototypes"].items()
    for character in characters
}
_PROTOTYPES[0x2800] = " "  # The blank Braille pattern, which Unicode counts as a symbol.


def _skeleton(text: str) -> str:
    # The first round is the standard's. The second adds the wide and circled letters that it leaves out.
    text = unicodedata.normalize("NFD", text).translate(_PROTOTYPES)
    text = unicodedata.normalize("NFKD", text).translate(_PROTOTYPES)
    return " ".join(unicodedata.normalize("NFD", text).split())


# Each arrival at a table is compared with everyone there, who may be hundreds.
@lru_cache(maxsize=1024)
def name_keys(name: str) -> frozenset[str]:
    """Two names look alike, or differ only in case, if they share one of these keys."""
    # Case is folded both before and after: a Cyrillic Н looks like H, but its small letter is unlike h.
    return frozenset({_skeleton(fold(name)), _skeleton(fold(_skeleton(name)))})


def are_alike(name: str, other: str) -> bool:
    return not name_keys(name).isdisjoint(name_keys(other))
