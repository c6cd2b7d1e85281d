"""Every sentence that a player reads, each once. Use it as `from tesoro_client import wording as words`.

The modules hold only constants: a `Sentence`, a `Plural`, or a dict of sentences by code. So the
translators' catalogue and the page's TypeScript are both made by reading them.

A name is only ever a sentence's subject, in the present tense, or stands alone after a colon. That
lets a translation leave it undeclined, and never guess a player's gender.
"""

# ruff: noqa: F403
from tesoro_client.wording.bot import *
from tesoro_client.wording.coach import *
from tesoro_client.wording.game import *
from tesoro_client.wording.options import *
from tesoro_client.wording.people import *
from tesoro_client.wording.plain import *
from tesoro_client.wording.problems import *
from tesoro_client.wording.record import *
from tesoro_client.wording.result import *
from tesoro_client.wording.review import *
from tesoro_client.wording.table import *
from tesoro_client.wording.terminal import *
from tesoro_client.wording.terms import *
from tesoro_client.wording.tournament import *
from tesoro_client.wording.tutorial import *
from tesoro_client.wording.voyage import *
