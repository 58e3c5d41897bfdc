import signal

from data_folders import data_folder  # noqa: F401 - it is beside mahjong-terminal's tests

# Under `&` or nohup these are ignored, and so they would be by the programs that tests signal. A
# handler is not inherited.
for name in "SIGINT", "SIGQUIT", "SIGHUP":
    if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        signal.signal(getattr(signal, name), lambda *_: None)
