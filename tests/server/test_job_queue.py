"""One connection's burst holds up no other. Here every job takes a millisecond on a fake stopwatch."""

import pytest

from tesoro_server.scheduling.job_queue import MAX_BACKLOG, JobQueue


class Loop:
    """Runs the queue one pass at a time."""

    def __init__(self):
        self.seconds, self.batches, self._due = 0.0, [], []
        self.queue = JobQueue(self, self._run, lambda: self.seconds)

    def call_soon(self, callback):
        self._due.append(callback)

    def _run(self, jobs):
        self.batches.append(list(jobs))
        self.seconds += 0.00101 * len(jobs)

    def one_pass(self):
        self.batches = []
        self._due.pop()()
        return self.batches


@pytest.fixture
def loop():
    return Loop()


def test_moves_that_arrive_together_share_a_batch(loop):
    for owner in "abc":
        loop.queue.add(owner, owner, is_move=True)
    assert loop.one_pass() == [["a", "b", "c"]]


@pytest.mark.parametrize("is_move", [False, True])
def test_a_burst_is_done_in_order_and_a_move_behind_it_is_in_the_very_next_pass(loop, is_move):
    for number in range(90):
        loop.queue.add("greedy", number, is_move)
    done = loop.one_pass()
    loop.queue.add("other", "move", is_move=True)
    first, *rest = loop.one_pass()
    assert first == ["move"] and len(done + rest) <= 5
    done += rest
    while len(done) < 90:
        done += loop.one_pass()
    assert done == [[number] for number in range(90)]


def test_owners_take_turns_at_other_jobs(loop):
    for number in range(90):
        loop.queue.add("greedy", number)
    loop.queue.add("other", "hello")
    assert loop.one_pass() + loop.one_pass() == [[0], [1], ["hello"], [2]]


def test_a_move_never_overtakes_its_owners_earlier_job(loop):
    loop.queue.add("ann", "start")
    loop.queue.add("ann", "roll", is_move=True)
    assert loop.one_pass() == [["start"], ["roll"]]


def test_a_server_busy_with_moves_still_lets_people_in(loop):
    for number in range(50):
        loop.queue.add(("playing", number), "move", is_move=True)
        loop.queue.add(("arriving", number), "hello")
    assert loop.one_pass().count(["hello"]) >= 49


def test_a_backlog_cannot_grow_without_limit_and_stopping_finishes_it(loop):
    for number in range(MAX_BACKLOG + 500):
        loop.queue.add("greedy", number)
    assert len(loop.one_pass()) == 500
    loop.queue.stop()
    loop.queue.add("late", "hello")
    assert loop.batches == [[number] for number in range(MAX_BACKLOG + 500)]


def test_the_engine_makes_another_tables_move_in_the_middle_of_a_burst_of_reviews(rig):
    (ann, bob), (cy, _) = rig.game("Ann", "Bob"), rig.game("Cy", "Di")
    rig.play(ann, bob)
    answers = []

    def take_record(_payload):
        rig.work_time += 0.001
        answers.append("record")
        if len(answers) == 1:
            rig.clock.call_soon(lambda: cy.post("roll", step=0))

    ann.send, cy.send = take_record, lambda _payload: answers.append("move")
    for _ in range(90):
        ann.post("review")
    rig.clock.settle()
    assert answers.index("move") <= 3 and len(answers) == 91
