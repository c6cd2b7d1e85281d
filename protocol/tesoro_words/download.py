"""What the Windows download says before Python runs. The build puts it in Read me.txt and the launcher."""

from tesoro_words.language import Sentence

# Windows' own buttons, such as Extract All, are named as Windows names them in that language.
READ_ME = {
    "about": Sentence(
        "Tesoro is a pirate dice game for the phones, tablets and computers on one Wi-Fi. It needs 64-bit "
        "Windows 10 or 11, and no internet. The game is Djeco's, and this version is unofficial."
    ),
    "extract": Sentence(
        "1. If you are looking inside the zip, extract it first: right-click it and choose Extract All."
    ),
    "start": Sentence(
        "2. Double-click Tesoro. If Windows says that it protected your PC, choose More info, then Run "
        "anyway. It says so because Tesoro is not signed."
    ),
    "firewall": Sentence("3. If Windows asks whether Tesoro may use the network, allow it."),
    "play": Sentence("4. Your browser shows a QR code. Everyone points a camera at it."),
    "stop": Sentence(
        "Leave the black window open while you play. To finish, choose Stop Tesoro in the browser, or close "
        "that window. If you lose the page with the QR code, double-click Tesoro again. If nobody can "
        "connect, that page says what to try."
    ),
    "games": Sentence(
        "Games are saved as you play, in %LOCALAPPDATA%\\tesoro, and not in this folder. To upgrade, stop "
        "Tesoro, delete this folder and extract the newer zip in its place. To remove Tesoro altogether, "
        "delete both folders."
    ),
    "files": Sentence(
        "tesoro-server, tesoro-client and tesoro-bot are commands for a terminal. Each explains itself when "
        'given --help. The folder "python" is the program itself, and "licences" has the terms of the works '
        "that it includes."
    ),
}

NOT_EXTRACTED = Sentence(
    "Tesoro cannot start, because the rest of its files are not beside it. Extract the zip first: "
    "right-click it and choose Extract All. Then open the new folder, and start Tesoro from there."
)
CANNOT_LOAD = Sentence(
    "Tesoro cannot start, because its files could not be loaded. It needs Windows 10 or newer. If you have "
    "that, extract the zip again, into a new folder."
)
