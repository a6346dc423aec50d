"""Start a chat on loopback to try a bridge by hand: `python -m tests.support.chats telegram`."""

import argparse
import signal
import sys
import threading
from contextlib import suppress

from tests.support.chats.discord import DiscordStandIn
from tests.support.chats.ngircd import Ngircd
from tests.support.chats.telegram import TelegramStandIn

BY_HAND = """\
Then be anybody. Each answer shows the last messages that they see, with [buttons].
  curl {url}/say -d as=Ann -d 'text=/new mafia/quick'    # in the group
  curl {url}/press -d as=Bo -d text=Join                 # the latest button with that label
  curl {url}/whisper -d as=Bo -d text=/myrole            # in private
  curl {url}/chat -d as=Bo -d last=20                    # only look"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chat", choices=["irc", "telegram", "discord"])
    parser.add_argument("--port", type=int, default=0)
    asked = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    kind = {"telegram": TelegramStandIn, "discord": DiscordStandIn}.get(asked.chat)
    with kind(asked.port, echo=True) if kind else Ngircd(asked.port) as chat:
        flags = f"--api {chat.url} --token {chat.token}" if kind else f"--irc {chat.url}"
        flags += "" if kind else " --channel '#village'"
        print(f"Start the bridge:\n  duskmoot bridge {asked.chat} {flags}")
        by_hand = (
            BY_HAND.format(url=chat.url) if kind else "Then join #village with any IRC client."
        )
        print(by_hand, flush=True)
        with suppress(KeyboardInterrupt):
            threading.Event().wait()


if __name__ == "__main__":
    main()
