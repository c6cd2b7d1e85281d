"""The ways into a game, and what is asked on the way: a name, a password, or what to do after a refusal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import SetLook, SetName
from tesoro_client.model.looks import LOOKS
from tesoro_client.model.play_options import HOSTED, LOCAL, RECORD, VOYAGE, PlayOptions
from tesoro_client.net.address import Address, parse_address, table_in
from tesoro_client.presenters.intents import ChangeSetting, GoHome, OpenDesk, Play, Quit
from tesoro_client.presenters.menus import Choice, MenuItem, Question
from tesoro_client.presenters.rules import RuleChoice, rule_choice
from tesoro_client.presenters.typed import parse_name
from tesoro_words.language import LANGUAGES

if TYPE_CHECKING:  # The first screen is drawn before the wire's types are loaded.
    from tesoro_client.model.events import SentAway

MOST_LEADERS = 4


class SavedGame(NamedTuple):
    names: Sequence[str]
    options: PlayOptions
    """The options that resume this game."""


class Home(NamedTuple):
    items: Sequence[MenuItem]
    options: PlayOptions
    rules: RuleChoice
    next_pirate: SetLook


def dial(options: PlayOptions, typed: str) -> Play:
    """Raises ValueError, worded for the player, if `typed` is no address."""
    return Play(replace(options.to(parse_address(typed)), table=table_in(typed)))


def your_pirate(look: int) -> str:
    return words.YOUR_PIRATE_IS(pirate=words.PIRATES[str(look)]())


def voyage_item(options: PlayOptions) -> MenuItem:
    return MenuItem("voyage", words.VOYAGE(), Play(options.to(place=VOYAGE)), words.ABOUT_VOYAGE())


def name_item(options: PlayOptions) -> MenuItem:
    """On a shared computer, the name that is remembered may be someone else's."""
    if options.name:
        detail = words.CHANGE_NAME() if options.look is None else your_pirate(options.look)
        return MenuItem("name", words.STILL_YOU(name=options.name), name_question(options), detail)
    return MenuItem("name", words.AHOY(), name_question(options), words.ASK_NAME())


def ways_to_play(options: PlayOptions, saved: Sequence[SavedGame]) -> list[MenuItem]:
    items = []
    for number, (names, back) in enumerate(saved):
        here = words.ON_THIS_COMPUTER() if back.is_local else words.HOSTED_BY_YOU()
        detail = f"{', '.join(names)} · {back.address or here}"
        items.append(MenuItem(f"seat{number}", words.RESUME(), Play(back), detail))
    local = options.to(place=LOCAL)
    return [
        *items,
        MenuItem("solo", words.QUICK_GAME(), Play(replace(local, solo=True)), words.ABOUT_QUICK_GAME()),
        MenuItem("local", words.PLAY_LOCALLY(), Play(local), words.ABOUT_PLAYING_LOCALLY()),
        MenuItem("host", words.HOST_A_GAME(), Play(options.to(place=HOSTED)), words.ABOUT_HOSTING()),
    ]


def learn_to_play(options: PlayOptions, first_visit: bool = False) -> MenuItem:
    about = words.OFFER_TUTORIAL() if first_visit else words.ABOUT_TUTORIAL()
    return MenuItem("tutorial", words.TUTORIAL(), Play(replace(options, tutorial=True)), about)


def past_games(options: PlayOptions, wins: Sequence[tuple[str, int]] = ()) -> MenuItem:
    """The record of Quick game, Play on this computer and Host a game, as one. `wins` has the most first."""
    leaders = " – ".join(f"{name} {won}" for name, won in wins[:MOST_LEADERS])
    about = words.WINS_SO_FAR(wins=leaders) if wins else words.ABOUT_THE_RECORD()
    return MenuItem("record", words.THE_RECORD(), Play(options.to(place=RECORD)), about)


def home(
    options: PlayOptions,
    saved: Sequence[SavedGame],
    found: Mapping[Address, str],
    recent: Sequence[Address],
    first_visit: bool = False,
    wins: Sequence[tuple[str, int]] = (),
) -> Home:
    """`found` has the name of each server that was found on the LAN."""
    items = ways_to_play(options, saved)
    items.insert(0 if first_visit and not saved else len(items), learn_to_play(options, first_visit))
    items += [voyage_item(options), past_games(options, wins), name_item(options)]
    if options.discovery:
        items += [MenuItem("lan", words.SERVERS_FOUND() + (":" if found else f": {words.NONE_YET()}"))]
    items += [MenuItem(f"lan {at}", name, Play(options.to(at)), str(at)) for at, name in found.items()]
    if others := [at for at in recent if at not in found]:
        items += [MenuItem("recent", f"{words.RECENT_SERVERS()}:")]
        items += [MenuItem(f"recent {at}", str(at), Play(options.to(at)), "") for at in others]
    next_pirate = SetLook(((options.look or 0) + 1) % len(LOOKS))
    return Home(items, options, rule_choice(options.rules, options.look), next_pirate)


def name_question(options: PlayOptions) -> Question:
    return Question(
        words.AHOY(),
        words.ASK_NAME(),
        lambda typed: SetName(parse_name(typed), is_new=typed != options.name or options.unnamed),
        default="" if options.unnamed else options.name or "",
        if_cancelled=GoHome() if options.has_destination else None,
        look=options.look or 0,
    )


def after_forgetting(guest: int | None) -> Question:
    return Question(words.AHOY(), words.NAME_FORGOTTEN(), lambda typed: SetName(parse_name(typed), guest))


def rename_item(options: PlayOptions) -> MenuItem:
    return MenuItem("name", words.CHANGE_NAME(), replace(name_question(options), if_cancelled=None))


def language_item() -> MenuItem:
    """It shows the languages' codes, so that someone who cannot read the present one finds it."""
    items = [MenuItem(code, name, ChangeSetting("language", code)) for code, name in LANGUAGES.items()]
    return MenuItem(
        "language", words.LANGUAGE(), Choice(words.LANGUAGE(), items), " ".join(LANGUAGES).upper()
    )


def desk_item() -> MenuItem:
    return MenuItem("desk", words.OPEN_DESK(), OpenDesk())


def named(options: PlayOptions) -> PlayOptions | None:
    """The options with a name to play under, or None if the player must be asked for one."""
    if options.name:
        return options
    may_stay_unnamed = (options.solo or options.is_record or options.resuming) and not options.needs_name
    return replace(options, name=words.CAPTAIN(), unnamed=True) if may_stay_unnamed else None


def class_list(names: Sequence[str], text: str = "") -> Choice:
    items = [MenuItem(f"name {name}", name, SetName(name)) for name in names]
    return Choice(words.AHOY(), items, f"{text} {words.PICK_NAME()}".strip(), searchable=True)


def _claiming(options: PlayOptions, name: str) -> Play:
    return Play(replace(options, name=name, unnamed=False, exact_name=True, claim=True))


def _ways_to_ask_the_desk(options: PlayOptions, code: str, taken: Sequence[str]) -> list[MenuItem]:
    if taken:
        items = [MenuItem(f"name {name}", name, _claiming(options, name)) for name in taken]
        choice = Choice(words.MY_NAME_IS_TAKEN(), items, words.PICK_NAME(), GoHome(), searchable=True)
        return [MenuItem("claim", choice.title, choice, "")]
    question = Question(
        words.I_WAS_PLAYING(),
        words.ASK_NAME(),
        lambda typed: _claiming(options, parse_name(typed)),
        default=options.name or "",
        if_cancelled=GoHome(),
    )
    return [MenuItem("claim", question.title, question, "")] if code == "locked" else []


def after_refusal(options: PlayOptions, reason: "SentAway") -> Choice | Question | Play:
    """What to do once a session has ended."""
    text, code, names, taken = reason.text, reason.code, reason.names, reason.taken
    options = replace(options, claim=False)
    asking = _ways_to_ask_the_desk(options, code, taken)
    if names or taken:
        listed = class_list(names, text if code == "locked" else "")
        return replace(listed, items=[*listed.items, *asking], if_cancelled=GoHome())
    if code == "bad_password" and (with_password := options.with_given_password()):
        return Play(with_password)
    if code == "bad_password" and options.password and options.password != options.password.strip():
        return Play(replace(options, password=options.password.strip()))
    if code == "bad_password":
        return Question(
            words.PASSWORD(),
            text,
            lambda typed: Play(replace(options, password=typed)),
            secret=True,
            if_cancelled=GoHome(),
        )
    if code == "bad_name":
        return replace(name_question(options), text=f"{text} {words.ASK_NAME()}")
    # A password that was typed is asked for again. One that TESORO_PASSWORD gave is kept.
    again = replace(options, password=options.to(options.address, options.place).password)
    items = [
        MenuItem("home", words.HOME_SCREEN(), GoHome()),
        MenuItem("again", words.TRY_AGAIN(), Play(again)),
        *asking,
        MenuItem("quit", words.QUIT(), Quit()),
    ]
    items += [desk_item()] if options.is_hosted and code else []
    return Choice(words.DISCONNECTED(), items, text, if_cancelled=GoHome())
