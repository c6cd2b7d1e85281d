"""What was announced is kept: restarts, and saves that fail."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.support.rig import Peer


def rows(rig, table, columns="*"):
    with closing(sqlite3.connect(rig.store.path)) as db:
        return db.execute(f"SELECT {columns} FROM {table}").fetchall()


def test_a_game_goes_on_after_a_crash_as_if_nothing_had_happened(rig):
    twins = rig.game("Ann", "Bob", rules="harbour", private=True, clock=90, grace=5)
    ann, bob = rig.game("Ann", "Bob", rules="harbour", private=True, clock=90, grace=5)
    rig.play(*twins)
    rig.play(ann, bob, moves=9)
    before, server_id = dict(ann.state), rig.store.server_id

    rig.restart()
    ann = rig.resume(ann)
    assert ann.inbox[0]["resumed"] and ann.away == ["Bob"]
    bob = rig.resume(bob)
    assert (bob.state, rig.store.server_id) == (before, server_id)
    rig.play(ann, bob)
    assert ann.state["result"] == twins[0].state["result"]


def test_after_a_restart_the_log_has_the_moves_and_their_marks_but_no_chat(rig):
    ann, _ = rig.game("Ann", "Bob", clock=5)
    rig.clock.advance(5)
    ann.do("say", text="oops")
    rig.restart()
    assert rig.resume(ann).inbox[1]["log"] == [
        {"kind": "start"},
        {"kind": "stock", "seat": 0, "die": 5, "auto": True},
        {"kind": "seats"},
    ]


def test_a_finished_game_and_the_step_outlive_changes_of_seat_and_restarts(rig):
    ann, bob, cy = rig.game("Ann", "Bob", "Cy")
    rig.play(ann, bob, cy)
    bob.do("leave")
    cy.do("leave")
    before, record = dict(ann.state), ann.do("review")
    rig.restart()
    ann = rig.resume(ann)
    assert (ann.state, ann.do("review")) == (before, record)
    ann.do("add_bot")
    ann.do("start", first=ann.id)
    ann.move()
    rig.restart()
    assert rig.resume(ann).state["step"] == before["step"] + 1


def test_a_move_is_in_the_database_before_anyone_hears_of_it(rig):
    ann, bob = rig.game("Ann", "Bob")
    saved = []
    bob.send = lambda _payload: saved.append(rows(rig, "moves", "number, moves"))
    ann.move()
    assert saved == [[(1, "r")]]


def test_no_token_is_on_disk(rig):
    (ann,) = rig.table("Ann")
    stored = b"".join(path.read_bytes() for path in rig.folder.glob("tesoro.db*"))
    assert ann.id.encode() in stored
    assert ann.token.encode() not in stored and bytes.fromhex(ann.token) not in stored


def test_closed_tables_leave_nothing_behind(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    bob.drop()
    rig.clock.advance(60)
    for peer in (ann, bob):
        rig.resume(peer).do("leave")
    rig.clock.advance(60)
    assert [rows(rig, table) for table in ("tables", "moves", "pauses")] == [[], [], []]


@pytest.mark.parametrize("t", ["create", "join", "leave", "configure", "add_bot", "kick", "start"])
def test_a_change_that_cannot_be_saved_does_not_happen(rig, t):
    ann, bob = rig.table("Ann", "Bob")
    sender = rig.connect("Cy") if t in ("create", "join") else ann
    before, heard = dict(bob.state), len(bob.inbox)
    rig.store.full = True
    error = sender.ask(t, id=bob.id, clock=5, ref=3)
    assert (error["code"], error["ref"], len(bob.inbox)) == ("not_saved", 3, heard)
    assert rig.resume(bob).state == before
    assert [table["names"] for table in rig.connect().lobby["tables"]] == [["Ann", "Bob"]]
    rig.store.full = False
    assert sender.refusal(t, id=bob.id, clock=5) is None


def test_a_save_that_fails_halfway_leaves_no_half_behind(rig):
    ann, _ = rig.table("Ann", "Bob")
    before = rows(rig, "tables")
    with closing(sqlite3.connect(rig.store.path, isolation_level=None)) as db:
        db.execute("CREATE TRIGGER no BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'no'); END")
        assert ann.refusal("start") == "not_saved"
        db.execute("DROP TRIGGER no")
    assert rows(rig, "tables") == before
    assert ann.do("start")["ev"] == {"kind": "start"}


def test_an_unsaved_move_can_be_sent_again_and_rolls_the_same_die(rig):
    ann, _ = rig.game("Ann", "Bob")
    rig.store.full = True
    assert ann.refusal("roll", step=0) == "not_saved"
    rig.store.full = False
    assert ann.do("roll", step=0)["ev"]["die"] == 5


def test_presence_watching_and_chat_need_no_disk_even_beside_a_failing_move(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.store.full = True
    wes = Peer(rig)
    wes.post("hello", v=1, name="Wes")
    wes.post("watch", code=ann.code)
    ann.post("roll", step=0)
    bob.post("say", text="hi")
    bob.drop()
    assert [error["code"] for error in ann.got("error")] == ["not_saved"]
    assert [event["kind"] for event in wes.events] == ["say", "seats"]
    assert wes.state == ann.state


def test_the_server_retries_its_own_moves_and_says_so_once(rig, caplog):
    ann, _ = rig.game("Ann", "Bob", clock=20)
    rig.store.full = True
    rig.clock.advance(70)
    assert (ann.state["step"], ann.got("error"), rig.engine.can_save) == (0, [], False)
    rig.store.full = False
    rig.clock.advance(1)
    assert (ann.state["step"], rig.engine.can_save) == (1, True)
    assert [record.levelname for record in caplog.records] == ["ERROR", "WARNING"]


def test_an_idle_server_knows_that_its_disk_has_filled(rig):
    assert rig.engine.is_healthy()
    rig.store.full = True
    rig.clock.advance(5)
    assert not rig.engine.is_healthy()


def test_health_returns_with_nobody_moving(rig):
    rig.store.full = True
    assert rig.connect().refusal("create") == "not_saved"
    rig.store.full = False
    rig.clock.advance(1)
    assert rig.engine.can_save


def test_a_game_that_ended_with_no_record_stays_out_of_it_when_there_is_one_again(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.policy = replace(rig.policy, record=False)
    rig.restart()
    rig.play(rig.resume(ann), rig.resume(bob))
    rig.policy = replace(rig.policy, record=True)
    rig.restart()
    assert rig.connect().do("games")["games"] == []
