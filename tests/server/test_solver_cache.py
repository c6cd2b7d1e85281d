"""The cache folder: damage, privacy, leftovers and other writers."""

import errno
import shutil
import sys

import pytest

from tesoro_protocol.rules import new_game
from tesoro_server.solver import cache
from tesoro_server.solver.build import build
from tesoro_server.solver.lookup import load

VARIANT = (2, "harbour")
OTHER = (2, "printed")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    build(folder, VARIANT)
    return cache.path_of(folder, VARIANT).read_bytes()


@pytest.fixture
def file(tmp_path, sound):
    path = cache.path_of(tmp_path, VARIANT)
    path.write_bytes(sound)
    return path


def test_one_wrong_bit_anywhere_is_noticed(file, sound):
    assert load(file.parent, VARIANT) is not None
    for place in (*range(50), *range(50, len(sound), 997), *range(len(sound) - 8, len(sound))):
        damaged = bytearray(sound)
        damaged[place] ^= 1 << place % 8
        file.write_bytes(damaged)
        assert load(file.parent, VARIANT) is None, place


def test_a_file_of_the_wrong_length_is_refused(file, sound):
    for content in (b"", cache.header(VARIANT), sound[:5000], sound[:-1], sound + b"\0"):
        file.write_bytes(content)
        assert load(file.parent, VARIANT) is None, len(content)


def test_a_file_of_another_version_is_refused(file, monkeypatch):
    monkeypatch.setattr(cache, "VERSION", cache.VERSION + 1)
    assert load(file.parent, VARIANT) is None


def test_a_file_of_another_variant_is_refused(file):
    shutil.copy(file, cache.path_of(file.parent, OTHER))
    assert load(file.parent, OTHER) is None


def test_a_sound_file_is_not_solved_again(file):
    before = file.stat()
    build(file.parent, VARIANT)
    assert (file.stat().st_ino, file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.skipif(sys.platform == "win32", reason="Unix permissions")
def test_everything_made_is_for_its_owner_alone(tmp_path):
    build(tmp_path / "new" / "odds", VARIANT)
    made = list(tmp_path.rglob("*"))
    assert cache.path_of(tmp_path / "new" / "odds", VARIANT) in made
    assert [path for path in made if path.stat().st_mode & 0o077] == []


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(file, sound):
    def until_the_disk_is_full():
        yield b"some records"
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        cache.write(file.parent, VARIANT, until_the_disk_is_full())
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == sound


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not replace a mapped file")
def test_a_solution_in_use_survives_its_file_being_replaced(file):
    solution, opening = load(file.parent, VARIANT), new_game(2, 0, "harbour")
    before = solution.chances(opening)
    cache.write(file.parent, VARIANT, [b"another version's records"])
    assert solution.chances(opening) == before


def test_what_a_dead_solver_left_is_replaced(file, sound):
    file.rename(cache.partial_path_of(file.parent, VARIANT)).write_bytes(b"half")
    build(file.parent, VARIANT)
    assert (file.read_bytes(), list(file.parent.glob("*.part"))) == (sound, [])
