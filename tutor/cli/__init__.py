"""The command line. It reads arguments, calls the library and prints."""

import atexit
import gc
import os
import signal
import sys

# As a shell reports Ctrl-C.
_INTERRUPTED = 130


def main() -> None:
    # While modules load there is nothing to tidy, and an exception could come out as any other.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, _leave)
    # A solve makes many small objects and few cycles, so collecting often, or at exit, only costs time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Otherwise pydantic reads every installed package's metadata in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")
    # Our matrices are small, so further threads would only wait on each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from hashi_tutor.cli.application import application, run

    app = application(sys.argv[1:2])
    try:
        signal.signal(signal.SIGINT, usual)
        run(app)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _leave(number: int, frame: object) -> None:
    os._exit(_INTERRUPTED)
