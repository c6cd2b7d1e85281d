"""What stands under the board in a game: whose turn it is, the guide to the faces, and the two buttons."""

from rich.cells import cell_len
from textual.content import Content

from tesoro_client import wording as words
from tesoro_client.presenters.game.playing import Face, GameInPlay, MoveButton
from tesoro_client.tui.art import dice, lettering, player_rows
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.art.colours import BONE, INK, PIRATE_COLOURS, SHAPES, blend

STOP_COLOUR = "#8fcbe0"
TURN_ENDS = "✗"
_LARGE_SHAPES = (
    ("...#...", "..###..", "..###..", ".#####.", "#######"),
    (".#####.", ".#####.", ".#####.", ".#####.", ".#####."),
    ("...#...", "..###..", ".#####.", "..###..", "...#..."),
    ("...#...", "#######", ".#####.", "..###..", ".##.##."),
)
_HAND = ("...#.#...", "...#.#.#.", ".#.#.#.#.", ".#.#####.", "..######.", "...####..")
_HAND_LINES = (" | | | | ", "\\|_____| ", " \\_____/ ")


def turn_line(canvas: Canvas, game: GameInPlay) -> None:
    """In the colour of whoever is on turn, and at full strength if they are at this keyboard."""
    text = game.turn
    pirate, palette, theme = game.look_on_turn, canvas.palette, canvas.theme
    mine = game.my_turn and game.online
    paper = PIRATE_COLOURS[pirate] if mine else blend(palette.background, PIRATE_COLOURS[pirate], 0.22)
    ink, warning = (INK, INK) if mine else (palette.text, str(theme.warning))
    canvas.rect(0, 0, canvas.width, 2 * canvas.height, paper)
    x, y = player_rows.margin(canvas.width) + 1, canvas.height // 2
    right = canvas.width - x
    if canvas.height < 4 or canvas.ascii:
        player_rows.badge(canvas, x - 1, y, pirate)
        x += 3
    else:
        top, colour = (
            canvas.height - 3,
            INK if mine else blend(PIRATE_COLOURS[pirate], INK, 0.35 * canvas.light),
        )
        canvas.sprite(x, top + 1, _LARGE_SHAPES[pirate], {"#": colour})
        room = right - x - cell_len(text + game.countdown) - 14
        x += 12 + (
            lettering.write(canvas, x + 9, top, game.players[game.position.turn].name, colour, room) or -3
        )
    canvas.label(x, y, text, ink if game.online else warning, paper, bold=mine or not game.online)
    x += cell_len(text) + 1
    canvas.label(x, y, game.countdown, warning, paper, bold=True)
    x += cell_len(game.countdown) + 1
    if right - x >= cell_len(game.exposure):
        colour = warning if game.is_exposed else ink if mine else palette.faint
        canvas.label(right - cell_len(game.exposure), y, game.exposure, colour, paper, bold=game.is_exposed)


def _face_ink(canvas: Canvas, face: Face, active: bool) -> str:
    theme = canvas.theme
    if not active:
        return canvas.palette.faint
    return str(theme.success if face.gain > 0 else theme.warning if face.gain < 0 else theme.foreground)


def _what_follows(face: Face) -> str:
    return words.AFTER_FACE[face.then]()


def guide(canvas: Canvas, game: GameInPlay) -> None:
    """What each face would do: as six cards if there are seven rows, and else as one or two columns."""
    canvas.rect(
        0, 0, canvas.width, 2 * canvas.height, blend(canvas.palette.background, canvas.palette.surface, 0.5)
    )
    if canvas.height >= 7:
        _guide_cards(canvas, game)
        return
    left, columns = player_rows.margin(canvas.width) + 1, 1 if canvas.height >= 6 else 2
    pitch = (canvas.width - 2 * left + 1) // columns
    for number, face in enumerate(game.faces):
        x, y = left + pitch * (number % columns), number // columns
        text, mark = f"{face.die}: {face.text}", "" if face.then == "choice" else _what_follows(face)
        if cell_len(text + mark) + 4 > pitch:
            mark = mark and TURN_ENDS
        room = pitch - 1 - (cell_len(mark) + 1 if mark else 0)
        for player in game.players:  # A long name gives way before the sentence does.
            spare = max(5, cell_len(player.name) + room - cell_len(text))
            text = text.replace(player.name, fit(player.name, spare))
        text = fit(text, room)
        canvas.label(x, y, text, _face_ink(canvas, face, game.my_turn), bold=game.my_turn and face.gain > 0)
        mark = mark if mark in ("", TURN_ENDS) else f"{TURN_ENDS} {mark}"
        canvas.label(x + cell_len(text) + 1, y, mark, canvas.palette.faint)


def _guide_cards(canvas: Canvas, game: GameInPlay) -> None:
    left = player_rows.margin(canvas.width)
    pitch = (canvas.width - 2 * left) // 6
    for number, face in enumerate(game.faces):
        middle = left + pitch * number + pitch // 2
        paper = BONE if game.my_turn else blend(BONE, canvas.palette.surface, 0.45)
        if not canvas.ascii:
            dice.rim(canvas, middle - 4, 1, 9, 8, paper)
        dice.small(canvas, middle - 3, 1, face.die, paper)
        lines = [line.plain.strip() for line in Content(face.text).wrap(pitch - 2)][: canvas.height - 6]
        for down, line in enumerate(lines):
            ink = _face_ink(canvas, face, game.my_turn)
            canvas.label(middle - cell_len(line) // 2, 5 + down, line, ink, bold=game.my_turn)
        follows = fit(
            f"{'' if face.then == 'choice' else TURN_ENDS} {_what_follows(face)}".strip(), pitch - 1
        )
        canvas.label(middle - cell_len(follows) // 2, 5 + len(lines), follows, canvas.palette.faint)


def move_button(canvas: Canvas, button: MoveButton, roller: int | None) -> None:
    """Roll, in the colour of the pirate `roller`, with a die; or, for None, Stop with a raised hand."""
    palette = canvas.palette
    paper, ink = STOP_COLOUR if roller is None else PIRATE_COLOURS[roller], INK
    if not button.enabled:
        paper, ink = palette.surface, palette.faint
    canvas.rect(0, 0, canvas.width, 2 * canvas.height, paper)
    # Brackets as well as colour tell a button that can be pressed.
    label = f"[ {button.label} ]" if button.enabled else button.label
    label = label if roller is None or canvas.width < 13 else f"{SHAPES[roller]} {label}"
    pictured = canvas.height >= 4 and canvas.width >= 13
    beside = pictured and canvas.height < 6 and button.chance
    lines = [label, *([button.chance] if button.chance and not beside else [])]
    y = max(0, (canvas.height - len(lines) - 3 * pictured) // 2)
    if pictured:
        x = 0 if beside else (canvas.width - 9) // 2
        if roller is not None:
            dice.small(canvas, x + 1, y, 5, BONE if button.enabled else blend(paper, ink, 0.6))
        elif canvas.ascii:
            for down, row in enumerate(_HAND_LINES):
                canvas.text(x, y + down, row, ink, bold=True)
        else:
            canvas.sprite(x, 2 * y, _HAND, {"#": ink if button.enabled else blend(paper, ink, 0.6)})
        canvas.label(canvas.width - 6, y + 1, button.chance if beside else "", ink, bold=True)
        y += 3 + (canvas.height >= 7)
    for down, line in enumerate(lines):
        canvas.label(max(0, (canvas.width - cell_len(line)) // 2), y + down, line, ink, bold=button.enabled)
