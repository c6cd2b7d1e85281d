"""The page's rules, and what it says by them, against the Python on generated cases. They run in Node."""

import json
import random
import shutil
import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import asdict, replace

from tesoro_client import wording as words
from tesoro_client.presenters.remarks import say
from tesoro_client.wording import language
from tesoro_protocol import coach, dice, remarks, review_remarks, rules, text
from tesoro_protocol.checking import GameChecker, Verdict
from tesoro_protocol.messages import Choice
from tesoro_protocol.review import Review
from tesoro_protocol.state import Result, Seat, TableState
from tests.support.browser import WEB, need
from tests.support.records import NAMES, played

ASK = "process.stdout.write(require(process.argv[1]).answer(require('fs').readFileSync(0)))"


@pytest.fixture(scope="module")
def page_answers(tmp_path_factory):
    need(shutil.which("node") and (WEB / "node_modules").exists(), "Node.js and `npm ci`")
    script = tmp_path_factory.mktemp("page") / "answers.cjs"
    subprocess.run([sys.executable, "-c", "import build; build.generate()"], cwd=WEB, check=True)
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
        return [(*told(*rules.roll(game, face)), remarks.after_face(game, face)) for face in rules.FACES]

    answers = agree(rolls, [(game, NAMES) for *_, review in games(25) for game in review.positions[:-1]])
    assert {event["kind"] for faces in answers for event, *_ in faces} == rules.MOVE_KINDS - {"stop"}


def test_stopping_and_the_coach_say_the_same(agree, either_language):
    def choice(game, roll, stop, names):
        stopping = say(words.STOP_REMARKS, [remarks.about_stopping(game)], names)
        return told(*rules.stop(game)), stopping, say(words.ADVICE, coach.advise(game, roll, stop), names)

    choices = [game for *_, review in games(80) for game in review.positions if game.may_stop]
    cases = [(game, roll, 0.5, NAMES) for game in choices for roll in (0.48, 0.495, 0.52)]
    agree(choice, cases)
    assert {remark.code for *case, _ in cases for remark in coach.advise(*case)} == set(words.ADVICE)


def test_a_seed_gives_the_same_dice_and_fakes(agree):
    def thrown(seed, rolls):
        return dice.commitment(seed).hex(), dice.faces(seed, range(rolls)), sorted(dice.fakes(seed))

    agree(thrown, [(random.Random(n).randbytes(32), 100) for n in range(30)])


def with_chances(rng, record, review):
    """Chances that wander at random, which reach more of the remarks than real ones would."""
    seats, pace = range(len(record.names)), rng.choice([0.02, 0.2, 0.6])

    def near(row):
        weights = [chance * rng.lognormvariate(0, pace) for chance in row]
        return tuple(weight / sum(weights) for weight in weights)

    chances = [near([1 for _ in seats])]
    for _ in record.moves:
        chances.append(near(chances[-1]))
    choices = [
        Choice(move, game.turn, *(near(chances[move])[game.turn] for _ in "rs"), near(chances[move]))
        for move, game in enumerate(review.positions)
        if game.may_stop
    ]
    auto = tuple(range(rng.choice([0, 0, 0, 10, len(record.moves)])))
    return replace(record, chances=tuple(chances), choices=tuple(choices), auto=auto)


def test_a_review_says_the_same(agree, either_language):
    def review(record):
        game = Review(record)
        players = [
            (
                say(words.PLAYER_REMARKS, review_remarks.about_player(game, seat), game.names),
                [round(1e6 * part) for part in (account.own_choices, account.others_choices, account.luck)],
                account.costliest and account.costliest.move,
            )
            for seat, account in enumerate(map(game.account, range(len(game.names))))
        ]
        return players, say(words.MOMENT_REMARKS, [review_remarks.deciding_moment(game)], game.names)

    agree(review, [(with_chances(*game),) for game in games(150)])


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
