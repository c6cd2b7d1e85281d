"""Writes Unicode's look-alike characters into the server's package, from the copy that ICU carries.

Run it with a Python that has PyICU. The server needs only the result, since PyICU has no wheels.
"""

import json
import sys
import unicodedata
from collections import defaultdict
from pathlib import Path

import icu  # type: ignore[import-not-found]

TARGET = Path(__file__).parent / "tesoro_server" / "lookalikes" / "prototypes.json"


def main() -> None:
    checker, nfd = icu.SpoofChecker(), icu.Normalizer2.getNFDInstance()
    sources: defaultdict[str, str] = defaultdict(str)
    for character in map(chr, range(sys.maxunicode + 1)):
        if unicodedata.category(character) == "Cs" or not nfd.isNormalized(character):
            continue
        ignorable = icu.Char.hasBinaryProperty(character, icu.UProperty.DEFAULT_IGNORABLE_CODE_POINT)
        prototype = "" if ignorable else checker.getSkeleton(0, character)
        if prototype != character:
            sources[prototype] += character
    data = {"unicode": icu.UNICODE_VERSION, "prototypes": sources}
    TARGET.write_text(json.dumps(data, indent=0, sort_keys=True) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
