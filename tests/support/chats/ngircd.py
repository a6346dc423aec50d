"""A real IRC server on loopback, and people to talk on it. Run as a module, it installs one."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from tests.support.hosting import wait_until
from tests.support.ports import free_port

MISSING = "The IRC tests need ngircd. Put it on PATH."
GROUPS = ("#village", "#town")
_CONFIGURATION = """\
[Global]
Name = irc.test
Info = Tests
AdminInfo1 = -
AdminInfo2 = -
AdminEMail = -
Listen = 127.0.0.1
Ports = {port}
MotdPhrase = Hello
Password = {password}
[Limits]
MaxConnectionsIP = 0
MaxNickLength = 30
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
[Operator]
Name = operator
Password = operator
[Channel]
Name = #locked
Modes = +i
"""


def program():
    return shutil.which("ngircd") or shutil.which("ngircd", path="/usr/sbin:/usr/local/sbin")


class Ngircd:
    sign, groups = "!", GROUPS

    def __init__(self, port=0, password=""):
        self.port = port or free_port()
        self.url = f"irc://127.0.0.1:{self.port}"
        self.people, self._password = [], password

    def __enter__(self):
        # Started by root, it reads its configuration again as nobody.
        self._folder = Path(tempfile.mkdtemp(prefix="duskmoot-ngircd-"))
        self._folder.chmod(0o755)
        configuration = self._folder / "ngircd.conf"
        configuration.write_text(_CONFIGURATION.format(port=self.port, password=self._password))
        command = [program(), "--nodaemon", "--config", configuration]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_until(self._listens)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for person in self.people:
            person.socket.close()
        shutil.rmtree(self._folder)

    def _listens(self):
        assert self.process.poll() is None, "ngircd did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def person(self, name, group=GROUPS[0], **identity):
        self.people.append(Person(self, name, group, **identity))
        return self.people[-1]

    def drop(self, nick="duskmoot"):
        """Cut somebody's connection, as a network's operator can."""
        operator = self.person("operator", "#operators")
        operator.send("OPER operator operator")
        operator.send(f"KILL {nick} :Goodbye")
        operator.quit()


class Person:
    """`group_lines` and `private_lines` hold what the bot has said."""

    def __init__(self, server, name, group, user=None, bot="duskmoot"):
        self.name, self.group, self._bot = name, group, bot
        self.raw, self.group_lines, self.private_lines = [], [], []
        self.group_times, self.private_times = [], []
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.send(f"NICK {name}\r\nUSER {user or name.lower()} 0 * :Somebody\r\nJOIN {group}")
        wait_until(lambda: any(b" 366 " in line for line in self.raw))

    def _read(self):
        with suppress(OSError, ValueError):
            for raw in self.socket.makefile("rb"):
                self.raw.append(raw)
                source, command, rest = (*raw.decode().rstrip("\r\n").split(" ", 2), "")[:3]
                if source == "PING":
                    self.send(f"PONG {command}")
                elif command == "PRIVMSG" and source.startswith(f":{self._bot}!"):
                    target, _, text = rest.partition(" :")
                    public = target.startswith("#")
                    (self.group_times if public else self.private_times).append(time.monotonic())
                    (self.group_lines if public else self.private_lines).append(text)

    def send(self, line):
        self.socket.sendall(f"{line}\r\n".encode())

    def _settle(self, line):
        """Returns once the server has passed it on, so that people speak in a known order."""
        token = f"after{len(self.raw)}"
        self.send(f"{line}\r\nPING {token}")
        wait_until(lambda: any(raw.endswith(f"{token}\r\n".encode()) for raw in self.raw[-200:]))

    def say(self, text):
        self._settle(f"PRIVMSG {self.group} :{text}")

    def whisper(self, text):
        self._settle(f"PRIVMSG {self._bot} :{text}")

    def rename(self, name):
        self.name = name
        self._settle(f"NICK {name}")

    def block(self, blocked=True):
        self._settle(f"MODE {self.name} {'+' if blocked else '-'}b")

    def quit(self):
        self.send("QUIT :Goodbye")
        self._reader.join()

    @property
    def in_group(self):
        return "\n".join(self.group_lines)

    @property
    def in_private(self):
        return "\n".join(self.private_lines)


def main():
    if not program() and shutil.which("apt-get") and os.geteuid() == 0:
        for command in (["update", "-qq"], ["install", "-qq", "-y", "ngircd"]):
            subprocess.run(["apt-get", *command])
    if not program():
        print(MISSING, file=sys.stderr)
    # Elsewhere the other tests still run, and these skip with the same message.
    return 1 if not program() and os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
