"""Shows the tutorial, and remembers which step the player is at."""

from tesoro_client import wording as words
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.presenters.status import Status
from tesoro_client.presenters.tutorial import tutorial_step
from tesoro_client.tui.main_screen import MainScreen
from tesoro_client.tui.views.tutorial import TutorialView
from tesoro_protocol.tutorial import FIRST_STEP


class TutorialController:
    def __init__(self, screen: MainScreen, options: PlayOptions) -> None:
        self._screen, self._options = screen, options
        self._code = FIRST_STEP

    def go_to(self, code: str) -> None:
        self._code = code
        self.show()

    def show(self, anew: bool = False) -> None:
        step = tutorial_step(self._options, self._code)
        self._screen.show(TutorialView, step, Status([words.TUTORIAL(), step.progress]), anew)
