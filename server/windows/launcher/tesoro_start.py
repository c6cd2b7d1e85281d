"""What launcher.c runs. The first argument names the function to call, and the rest are the user's."""

import os
import pkgutil
import site
import sys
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
    print(error, file=sys.stderr)
    sys.exit(86)  # launcher.c knows this as IMPORT_FAILED, and says what to do.
sys.exit(main())
