"""A bug in one table's handling does not stop the others. A faulty solution stands in for the bug."""

import pytest

from tests.support.rig import StubSolution


class Faulty(StubSolution):
    broken = True

    def chances(self, game):
        if self.broken and game.gold != (0, 0):
            raise ZeroDivisionError
        return super().chances(game)


class Unsendable(StubSolution):
    def chances(self, game):
        return (2**70, 0) if game.chest < 28 else super().chances(game)


@pytest.fixture
def faulty():
    return Faulty()


def test_a_move_that_hits_a_bug_is_undone_and_its_neighbours_go_through(make_rig, faulty, caplog):
    rig = make_rig()
    rig.solve((2, "printed"), faulty)
    (ann, bob), (cy, _) = rig.game("Ann", "Bob", hints=True), rig.game("Cy", "Di")
    ann.move()
    cy.post("roll", step=0)
    for _ in range(5):
        bob.post("roll", step=1, ref=8)
    rig.clock.settle()
    assert [(error["code"], error["ref"]) for error in bob.got("error")] == [("server_error", 8)] * 5
    assert (cy.state["step"], rig.resume(ann).state["step"]) == (1, 1)
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]


def test_the_servers_own_move_is_tried_again_after_a_bug(make_rig, faulty):
    rig = make_rig()
    rig.solve((2, "printed"), faulty)
    (ann, _), (cy, _) = rig.game("Ann", "Bob", hints=True, clock=5), rig.game("Cy", "Di", clock=5)
    rig.clock.advance(20)
    assert (ann.state["step"], cy.state["step"]) == (1, 4)
    faulty.broken = False
    rig.clock.advance(1)
    assert ann.state["step"] == 2


def test_a_departure_that_hits_a_bug_is_tried_again(make_rig, faulty):
    rig = make_rig()
    faulty.broken = False
    rig.solve((2, "printed"), faulty)
    ann, bob = rig.game("Ann", "Bob", hints=True)
    rig.play(ann, bob, moves=2)
    faulty.broken = True
    ann.drop()
    faulty.broken = False
    rig.clock.advance(1)
    assert bob.away == ["Ann"]


def test_a_bug_at_one_table_does_not_keep_a_new_solution_from_the_others(make_rig, faulty):
    rig = make_rig()
    (ann, bob), (cy, _) = rig.game("Ann", "Bob", hints=True), rig.game("Cy", "Di", hints=True)
    rig.play(ann, bob, moves=2)
    rig.solve((2, "printed"), faulty)
    assert cy.state["odds"] == {"win": [0.5, 0.5]}


def test_a_message_that_cannot_be_sent_costs_only_its_own_table_a_reconnect(make_rig):
    rig = make_rig()
    rig.solve((2, "printed"), Unsendable())
    (ann, bob), (cy, _) = rig.game("Ann", "Bob", hints=True), rig.game("Cy", "Di", clock=5)
    ann.post("roll", step=0)
    cy.move()
    assert (ann.closed, bob.closed, cy.closed) == (1011, 1011, None)
    rig.clock.advance(5)
    assert cy.state["step"] == 2
