"""The command `nqueens`, which the package carries."""

import os
import signal
import sys
from pathlib import Path

FOLDER = Path(__file__).absolute().parent / "bin"
PROGRAM = FOLDER / "nqueens"


def main() -> None:
    """Becomes the program. Python ignores two signals, which the program would inherit."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execv(PROGRAM, [str(PROGRAM), *sys.argv[1:]])
