"""Build the page into the server's package. Run it after changing the page, a sentence or a message."""

import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
GENERATED = WEB / "src" / "generated"


def generate() -> None:
    """Write the TypeScript that follows from the Python."""
    # Not at the top, as they read the list of languages, which `main` first brings up to date.
    from tools import protocol_types, remark_codes, rows, sentences, tutorial_script

    GENERATED.mkdir(exist_ok=True)
    files = {
        "protocol.ts": protocol_types.typescript(),
        "rows.ts": rows.typescript(),
        "remarks.ts": remark_codes.typescript(),
        "tutorial.ts": tutorial_script.typescript(),
        "step-codes.ts": tutorial_script.step_codes(),
        "words.ts": sentences.typescript(),
        "texts.json": sentences.texts(),
        "index.html": sentences.fill((WEB / "static" / "index.html").read_text(encoding="utf-8")),
    }
    for name, text in files.items():
        path, contents = GENERATED / name, text.encode()
        # Tests that run side by side call this while others read the files.
        if not path.exists() or path.read_bytes() != contents:
            path.write_bytes(contents)


def main() -> int:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("Building the page needs Node.js 20 or newer, with npm.")
    if not (WEB / "node_modules").exists() and subprocess.call([npm, "ci"], cwd=WEB):
        sys.exit("Could not install what the page needs. Check the network, and try again.")
    if subprocess.call([sys.executable, str(WEB.parent / "update_catalogues.py")]):
        return 1
    generate()
    return subprocess.call(["node", "tools/bundle.js"], cwd=WEB)


if __name__ == "__main__":
    sys.exit(main())
