"""What launcher.c runs. The first argument names the function to call, and the rest are the user's."""

import os
import pkgutil
import site
import sys
from contextlib import suppress
from pathlib import Path

# The solver and the workbook start sys.executable, and must not get the settings of another Python.
program, sys.executable = sys.executable, str(Path(sys.prefix, "python.exe"))
for name in [name for name in os.environ if name.startswith("PYTHON")]:
    del os.environ[name]
site.setquit()  # A pupil's strategy may call exit().

entry, sys.argv[:2] = sys.argv[1], [program]
try:
    main = pkgutil.resolve_name(entry)
except KeyboardInterrupt:
    sys.exit(130)
except ImportError as error:
    print(f"Tesoro cannot start, because one of its files is missing or damaged ({error}).", file=sys.stderr)
    print("Extract the zip again, into a new folder.\n\nPress Enter to close this window.", file=sys.stderr)
    with suppress(EOFError, KeyboardInterrupt):
        input()
    sys.exit(1)
sys.exit(main())
