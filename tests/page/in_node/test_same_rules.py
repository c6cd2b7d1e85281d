"""The page's rules, and what it says by them, against the Python on generated cases."""

import json
import random
import shutil
import subprocess

import msgspec
import pytest
from msgspec.structs import asdict, replace

from tesoro_client import wording as words
from tesoro_client.model import log
from tesoro_client.presenters.log import log_lines
from tesoro_client.presenters.remarks import say
from tesoro_protocol import coach, dice, remarks, rules, text
from tesoro_protocol.checking import GameChecker, Verdict
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.review import Review
from tesoro_protocol.state import Result, Seat, TableState, Watcher
from tesoro_words import language
from tests.support.browser import WEB
from tests.support.records import NAMES, played

ASK = "process.stdout.write(require(process.argv[1]).answer(require('fs').readFileSync(0)))"


@pytest.fixture(scope="module")
def page_answers(generated, tmp_path_factory):
    script = tmp_path_factory.mktemp("page") / "answers.cjs"
    flags = ["--bundle", "--format=cjs", f"--outfile={script}"]
    subprocess.run(
        [shutil.which("npx"), "--no", "--", "esbuild", "test/answers.ts", *flags], cwd=WEB, check=True
    )

    def ask(question, cases):
        packed = msgspec.msgpack.encode([question, language.current(), cases])
        return json.loads(subprocess.check_output(["node", "-e", ASK, script], input=packed))

    return ask


@pytest.fixture
def agree(page_answers):
    """Checks that the page's answer of the same name as `function` is the same, and returns the answers."""

    def check(function, cases):
        expected = msgspec.json.decode(msgspec.json.encode([function(*case) for case in cases]))
        for case, ours, theirs in zip(cases, expected, page_answers(function.__name__, cases), strict=True):
            assert theirs == ours, case
        return expected

    return check


def games(count):
    rng = random.Random(count)
    for _ in range(count):
        how = rng.randbytes(32), rng.randint(2, 4), rng.choice(rules.RULE_SETS)
        record = played(lambda _: rng.random() < 0.4, *how)
        yield rng, record, Review(record)


def told(after, event):
    return event, after, say(words.MOVE_REMARKS, remarks.about_move(event, after.rules, after.is_over), NAMES)


def test_every_face_does_and_says_the_same(agree, either_language):
    def rolls(game, _names):
        moves = [told(*rules.roll(game, face)) for face in rules.FACES]
        return moves, [remarks.after_face(game, face) for face in rules.FACES]

    answers = agree(rolls, [(game, NAMES) for *_, review in games(25) for game in review.positions[:-1]])
    assert {event["kind"] for moves, _ in answers for event, *_ in moves} == rules.MOVE_KINDS - {"stop"}


def test_stopping_does_the_same_and_the_remarks_at_a_choice_are_worded_alike(agree, either_language):
    def choice(game, advice, names):
        stopping = say(words.STOP_REMARKS, [remarks.about_stopping(game)], names)
        return told(*rules.stop(game)), stopping, say(words.ADVICE, advice, names)

    choices = [game for *_, review in games(20) for game in review.positions if game.may_stop]
    agree(choice, [(game, coach.advise(game, roll, 0.5), NAMES) for game in choices for roll in (0.4, 0.6)])


def any_table(rng):
    """Of five people, some have seats and some watch. Names are shared, as when a seat is handed over."""
    ids, seated = rng.sample("abcde", rng.randint(2, 5)), rng.randint(2, 4)
    seats = [
        Seat(id, rng.choice(NAMES), *rng.choice([(), (), ("easy",), (None, True)])) for id in ids[:seated]
    ]
    watchers = [Watcher(id, rng.choice(NAMES)) for id in ids[seated:]]
    return TableState(
        **{name: rng.choice(row.choices or (False, True)) for name, row in OPTIONS.items()},
        **rng.choice([{}, {"paused": True}, {"paused": True, "paused_by": "Ola"}]),
        code="BCDF",
        phase=rng.choice(["waiting", "playing"]),
        seats=tuple(seats),
        watchers=tuple(watchers),
        pirates=(0,) * len(seats),
        gold=(0,) * len(seats),
    )


def test_the_log_says_what_the_terminals_does(agree, either_language):
    def logged(old, new, event, result):
        entries = [log.GameStarted(), *log.differences(old, new, event.removed), log.GameWon(result)]
        return [line.text for line in log_lines(entries)]

    rng = random.Random(0)
    starts = [rules.Event("start", removed=id) for id in (None, "a", "b")]
    results = [
        Result(NAMES[:2], (9, 8), (1, 0), (0, 1), bytes(32)),
        Result(NAMES[:2], (3, 8), (0, 2), (1,), bytes(32)),
    ]
    cases = [(any_table(rng), any_table(rng), rng.choice(starts), rng.choice(results)) for _ in range(300)]
    agree(logged, cases)
    entries = [entry for old, new, event, _ in cases for entry in log.differences(old, new, event.removed)]
    assert {entry.change for entry in entries if isinstance(entry, log.PersonChanged)} == set(words.PEOPLE)


def test_a_seed_gives_the_same_dice_and_fakes(agree):
    def thrown(seed, rolls):
        return dice.commitment(seed).hex(), dice.faces(seed, range(rolls)), sorted(dice.fakes(seed))

    agree(thrown, [(random.Random(n).randbytes(32), 100) for n in range(30)])


def seen_with_a_flaw(rng, record, review):
    """What a client saw, and the result and the record that it was given. Most have a gap or a lie."""
    seats = tuple(Seat(name, name) for name in record.names)
    table = {"code": "BCDF", "seats": seats, "commit": dice.commitment(record.seed)}
    events = [rules.Event("start"), *review.events]
    seen = [
        (TableState(step=step, **table, **asdict(game)), event)
        for step, (game, event) in enumerate(zip(review.positions, events, strict=True), 7)
    ]
    gold = review.positions[-1].gold
    result = Result(record.names, gold, *rules.score(gold, dice.fakes(record.seed)), record.seed)
    at = rng.randrange(1, len(seen) - 1)
    state, event = seen[at]
    match rng.randrange(7):
        case 0:
            result = replace(result, seed=bytes(32))
        case 1:
            result = replace(result, winners=(0, 1))
        case 2:
            seen[at] = state, replace(event, die=rng.choice(rules.FACES))
        case 3:
            seen[at] = replace(state, chest=state.chest + 1), event
        case 4:
            record = replace(record, moves=record.moves[:at] + record.moves[at + 1 :])
    return rng.choice([seen, seen[at:], seen[:1] + seen[at:]]), result, rng.choice([record, record, None])


def test_the_dice_check_gives_the_same_verdict(agree):
    def verdict(seen, result, record):
        checker = GameChecker(seen[0][0])
        for state, event in seen:
            checker.see(state, [event])
        return checker.judge(result, record).name.lower()

    verdicts = agree(verdict, [seen_with_a_flaw(*game) for game in games(120)])
    assert set(verdicts) == {known.name.lower() for known in Verdict}


def test_the_same_names_and_lines_are_accepted(agree):
    def tidied(typed):
        return text.tidy_name(typed), text.tidy_chat(typed)

    rng = random.Random(0)
    bits = [
        "Ola",
        "e\u0301",
        "🦜",
        "x" * 18,
        "y" * 195,
        *" \t\n\x1b\x85\xa0\u200b\u202e\u2800\u3000\u3164\ufeff",
    ]
    agree(tidied, [("".join(rng.choices(bits, k=rng.randrange(4))),) for _ in range(1500)])


def test_counts_take_the_same_plural(agree, either_language):
    def plural(count):
        return words.COINS(count)

    agree(plural, [(count,) for count in range(130)])


def test_messagepack_is_read_and_written_as_the_server_does(page_answers):
    sizes = [0, 15, 16, 31, 32, 127, 128, 255, 256, 2**16 - 1, 2**16]
    numbers = [*sizes, 2**32 - 1, 2**32, 2**52, -1, -32, -33, -129, -(2**15) - 1, -(2**40), 0.25, -1.5]
    values = [None, True, False, "\ufeffЇ🦜", *numbers, {"a": [{"__proto__": None}]}]
    for size in sizes:
        values += ["x" * size, [1] * size, {f"key {number}": 1 for number in range(size)}]
    assert page_answers("unpacked", [[value] for value in values]) == values
    values += [b"\xff" * size for size in sizes]
    packed = page_answers("packed", [[value] for value in values])
    assert [msgspec.msgpack.decode(bytes.fromhex(each)) for each in packed] == values
