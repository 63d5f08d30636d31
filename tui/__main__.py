"""Where the process begins."""

import gc
import sys


def run() -> int:
    gc.disable()  # Imports leave no garbage, and looking for it delays the first screen.
    from tui.cli import main

    gc.freeze()
    gc.enable()
    return main()


if __name__ == "__main__":
    sys.exit(run())
