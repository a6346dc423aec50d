"""IRC, through pydle."""

from duskmoot.bridges.platforms.irc.adapter import Irc

__all__ = ["Irc"]
