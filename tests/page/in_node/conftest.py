import shutil
import subprocess
import sys

import pytest

from tests.page.game_server import SEED
from tests.page.in_node.pages import Pages, node
from tests.support.browser import WEB, need
from tests.support.rig import Rig


@pytest.fixture(scope="session")
def generated():
    """The TypeScript that follows from the Python is there, and up to date."""
    need(shutil.which("node") and (WEB / "node_modules").exists(), "Node.js and `npm ci`")
    subprocess.run([sys.executable, "-c", "import build; build.generate()"], cwd=WEB, check=True)


@pytest.fixture(scope="session")
def ask_node(generated):
    with node() as ask:
        yield ask


@pytest.fixture
def rig(tmp_path):
    made = Rig(tmp_path / "data", bot_delay=0.5)
    made.entropy.seed = SEED
    yield made
    made.close()


@pytest.fixture
def pages(ask_node, rig):
    return Pages(ask_node, rig)
