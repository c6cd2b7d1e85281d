"""The lobby, a table and a result, in sentences."""

from collections.abc import Iterator

from tesoro_client.i18n import _
from tesoro_client.session import Session
from tesoro_client.story import Outcome
from tesoro_client.words import company, hindsight, play, terms
from tesoro_protocol.rules import FACES
from tesoro_protocol.state import TableState


def lobby(session: Session) -> Iterator[str]:
    yield from (f"{_('Table')} {table.code}: {company.listing(table)}" for table in session.lobby or ())
    yield _("You are in the lobby. Type join to play, or help.")


def room(session: Session, state: TableState) -> Iterator[str]:
    yield f"{_('Table')} {state.code}. " + " ".join(
        f"{label}: {value}." for label, value in company.options(state).values()
    )
    for number, seat in enumerate(state.seats):
        yield ", ".join([seat.name, *company.roles(state, number, number in session.my_seats)]) + "."
    if state.watchers:
        yield f"{_('Watching')}: {terms.listed([watcher.name for watcher in state.watchers])}."
    if not state.is_playing and not session.plan.is_local:
        yield from (f"{_('Others join with:')} {line}" for line in session.invitation())
    if not state.is_playing and session.my_seats:
        yield _("Type start to begin, bot to add a bot, or help.")


def board(state: TableState) -> Iterator[str]:
    ships = terms.listed([str(ship) for ship in state.loot]) or _("none")
    yield _("Chest: {coins}. Ships with gold: {ships}.").format(coins=terms.coins(state.chest), ships=ships)
    for number, (seat, ship, gold) in enumerate(zip(state.seats, state.pirates, state.gold, strict=True)):
        parts = [terms.coins(gold), _("on ship {ship}").format(ship=ship) if ship else _("ashore")]
        parts += [_("away")] if seat.away else []
        parts += (
            [_("chance {chance}").format(chance=terms.percent(state.odds.win[number]))] if state.odds else []
        )
        yield f"{seat.name}: {', '.join(parts)}."


def faces(state: TableState) -> Iterator[str]:
    names = [seat.name for seat in state.seats]
    yield from (f"{face}: {play.prospect(state.game, names, face)[0]}." for face in FACES)


def turn(session: Session, state: TableState) -> Iterator[str]:
    name = state.seats[state.turn].name
    if session.seconds_left is not None:
        yield _("Stand-in in {seconds} s").format(seconds=round(session.seconds_left)) + "."
    if not session.my_turn:
        yield _("{name} is playing.").format(name=name)
        return
    yield " ".join(filter(None, [play.exposure(state.game, state.turn)[0], play.worth(state.odds)]))
    prompt = (
        _("{name}: roll again (r) or stop (s)?")
        if state.may_stop
        else _("{name}: your turn. Type r to roll.")
    )
    yield prompt.format(name=name)


def result(outcome: Outcome) -> Iterator[str]:
    yield _("The chest is empty! Time to turn the coins.")
    found = outcome.result
    for name, gold, skulls in zip(found.names, found.gold, found.skulls, strict=True):
        yield f"{name}: {play.tally(gold, skulls, gold - skulls)}."


def review(outcome: Outcome, moves: bool) -> Iterator[str]:
    game = outcome.review
    if game is None:
        return
    for number, event in enumerate(game.events if moves else ()):
        chances = " / ".join(map(terms.percent, game.chances[number + 1])) if game.chances else ""
        parts = [play.move(event, game.names, game.record.rules), hindsight.choice(game, number), chances]
        yield f"{number + 1}. " + " ".join(filter(None, parts))
    if game.chances:
        yield from (hindsight.summary(name, game.account(seat)) for seat, name in enumerate(game.names))


def rules(state: TableState | None) -> Iterator[str]:
    aim, rolls, choice = play.how_to_play()
    yield aim
    yield from (f"{face}: {effect}" for face, effect in rolls)
    yield choice
    yield play.stopping(state.rules if state else "printed")
    yield _("Tesoro is a game by Djeco. This version is unofficial.")
