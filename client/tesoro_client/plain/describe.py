"""The presenters' values as lines of text."""

from collections.abc import Iterator, Sequence

from tesoro_client import wording as words
from tesoro_client.model.state import SessionState
from tesoro_client.plain.commands import word_for
from tesoro_client.presenters import terms
from tesoro_client.presenters.game.playing import GameInPlay, PlayerRow
from tesoro_client.presenters.game.result import tally
from tesoro_client.presenters.game.review import GameReview
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.rules import HowToPlay
from tesoro_client.presenters.status import Banner
from tesoro_client.presenters.table.invitation import qr_squares
from tesoro_client.presenters.table.lobby import describe_listing
from tesoro_client.presenters.table.room import room
from tesoro_client.presenters.table.tournament import TournamentPage
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import Game
from tesoro_protocol.state import Result


def _joined(*parts: str, by: str = " ") -> str:
    return by.join(filter(None, parts))


def place(state: SessionState) -> Iterator[str]:
    """The table, or else the lobby."""
    table = state.table
    if table is None:
        yield from tournament_offer(state)
        yield from (f"{words.TABLE()} {each.code}: {describe_listing(each)}" for each in state.lobby or ())
        yield words.PROMPT_LOBBY()
        return
    here = room(state, table)
    yield _joined(f"{words.TABLE()} {table.code}.", *(f"{terms.option(table, name)}." for name in OPTIONS))
    for (name, roles), look in zip(here.players, here.looks, strict=True):
        yield _joined(name, roles, words.PIRATES[str(look)](), by=", ") + "."
    yield from here.notes
    if here.series:
        yield f"{here.series}."
    if here.watchers:
        yield f"{words.WATCHING()}: {terms.listed(here.watchers)}."
    if not (table.is_playing or table.tournament):
        yield from (f"{words.OTHERS_JOIN_WITH()} {line}" for line in here.invitation.commands)
        yield from [f"{words.IN_A_BROWSER()} {here.invitation.page}"] if here.invitation.page else []
        yield from [here.invitation.note] if here.invitation.note else []
        yield from [words.PROMPT_ROOM()] if state.my_seats else []


def tournament_offer(state: SessionState) -> Iterator[str]:
    if state.notice.tournament and not state.news.tournament:
        command = f"{word_for('join')} {state.notice.tournament}"
        yield words.TYPE_TO(label=words.ENTER_TOURNAMENT(), command=command)


def tournament(page: TournamentPage, standings: bool = True) -> Iterator[str]:
    yield f"{page.sign[0]}: {page.heading.rstrip('!')}."
    for row in page.standings if standings else ():
        yield f"{row.place}. {row.name}. {words.SCORE(points=row.points, gold=row.gold)}"
    yield from filter(None, [*page.about_me, page.prize, page.countdown or page.what_next])


def position(game: Game, players: Sequence[PlayerRow]) -> Iterator[str]:
    ships = terms.listed([str(ship) for ship in game.loot]) or words.NO_SHIPS()
    yield words.CHEST_AND_SHIPS(coins=words.COINS(game.chest), ships=ships)
    for player, ship, gold in zip(players, game.pirates, game.gold, strict=True):
        where = words.ON_SHIP(ship=ship) if ship else words.ASHORE()
        away = player.role if player.role == words.ROLE_AWAY() else ""
        chance = "" if player.chance is None else words.CHANCE(chance=terms.percent(player.chance))
        yield f"{player.name}: {_joined(words.COINS(gold), where, away, chance, by=', ')}."


def faces(game: GameInPlay) -> Iterator[str]:
    yield from (f"{face.die}: {face.text}; {words.AFTER_FACE[face.then]()}." for face in game.faces)


def turn(game: GameInPlay) -> Iterator[str]:
    if game.countdown:
        yield f"{game.countdown}."
    if not game.my_turn:
        yield game.turn
        return
    chances = game.stop.chance and words.CHOICE_CHANCES(roll=game.roll.chance, stop=game.stop.chance)
    yield _joined(game.exposure, game.if_you_stop, chances, game.advice)
    prompt = words.PROMPT_CHOICE if game.position.may_stop else words.PROMPT_TURN
    yield prompt(name=game.players[game.position.turn].name)


def tallies(result: Result) -> Iterator[str]:
    for name, gold, skulls in zip(
        terms.marking_leavers(result.names, result.left), result.gold, result.skulls, strict=True
    ):
        yield f"{name}: {tally(gold, skulls, gold - skulls)}."


def review_in_words(game: GameReview) -> Iterator[str]:
    yield from (f"{name}: {luck} {choices}" for name, luck, choices in game.remarks)
    yield game.moment
    yield words.PROMPT_REVIEW()


def review_in_figures(game: GameReview, moves: bool) -> Iterator[str]:
    for number, step in enumerate(game.steps[1:] if moves else (), 1):
        chances = " / ".join(terms.percent(each.chance) for each in step.players if each.chance is not None)
        yield _joined(f"{number}.", step.sentence, step.remark, chances)
    yield from (words.FIGURES(**figures._asdict()) for figures in game.figures)


def how_to(item: MenuItem, command: str) -> str:
    return words.TYPE_TO(label=item.label, command=word_for(command))


def banner(shown: Banner) -> str:
    return _joined(shown.text, *(how_to(answer, answer.id) for answer in shown.answers))


def qr_code(url: str) -> Iterator[str]:
    """In black on white, since a light terminal's own colours would give a negative."""
    rows = qr_squares(url, border=4)
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=True):
        yield (
            "\x1b[30;107m" + "".join(" ▄▀█"[2 * a + b] for a, b in zip(upper, lower, strict=True)) + "\x1b[0m"
        )


def summary(text: HowToPlay) -> Iterator[str]:
    yield text.aim
    yield from (f"{kind}: {effect}" for kind, effect in text.rolls)
    yield text.choice


def rules(text: HowToPlay) -> Iterator[str]:
    yield from summary(text)
    yield from (f"{rule_set}: {effect}" for rule_set, effect in text.stopping)
    yield words.CREDIT()
