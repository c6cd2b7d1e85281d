"""The languages that Tesoro speaks, one row each. A row needs a catalogue in the client's `wording`."""

from typing import TYPE_CHECKING, Final, Literal

from msgspec import Struct


class Language(Struct, frozen=True, kw_only=True):
    name: str
    """What its speakers call it."""
    in_english: str
    plurals: tuple[str, ...]
    """Unicode's names for its plural forms, in the catalogue's order."""
    made_up: tuple[tuple[str, str], ...]
    """Adjectives, and the animals that they agree with. A made-up name is one of each."""


LANGUAGES: Final = {
    "en": Language(
        name="English",
        in_english="English",
        plurals=("one", "other"),
        made_up=(
            (
                "Bold Brave Bright Calm Clever Cosmic Daring Dashing Eager Fearless Friendly Gentle Golden "
                "Happy Jolly Kind Lively Lucky Merry Mighty Nimble Noble Quick Shiny Silver Smart Sunny "
                "Swift Wise Witty",
                "Badger Beaver Cheetah Crab Dolphin Dragon Eagle Falcon Fox Gecko Heron Koala Lion Lobster "
                "Lynx Octopus Otter Owl Panda Panther Parrot Pelican Penguin Puffin Seal Shark Tiger Toucan "
                "Turtle Wolf",
            ),
        ),
    ),
    "pl": Language(
        name="Polski",
        in_english="Polish",
        plurals=("one", "few", "many"),
        made_up=(
            (
                "Barwny Bystry Chyży Czujny Dobry Dumny Dziarski Dzielny Hojny Kosmiczny Mądry Miły Mocny "
                "Morski Odważny Pogodny Radosny Rączy Silny Słoneczny Spokojny Sprytny Srebrny Szybki Śmiały "
                "Wesoły Wierny Złoty Zręczny Zwinny",
                "Borsuk Bóbr Delfin Gekon Gepard Homar Jaguar Krab Lew Lis Maskonur Orzeł Pelikan Pingwin "
                "Rekin Ryś Smok Sokół Tukan Wilk Żółw",
            ),
            (
                "Barwna Bystra Chyża Czujna Dobra Dumna Dziarska Dzielna Hojna Kosmiczna Mądra Miła Mocna "
                "Morska Odważna Pogodna Radosna Rącza Silna Słoneczna Spokojna Sprytna Srebrna Szybka Śmiała "
                "Wesoła Wierna Złota Zręczna Zwinna",
                "Czapla Foka Mewa Orka Panda Pantera Papuga Sowa Wydra",
            ),
        ),
    ),
}
DEFAULT_LANGUAGE: Final = "en"

if TYPE_CHECKING:
    LanguageCode = str
else:
    LanguageCode = Literal[tuple(LANGUAGES)]
