rules-post-vote = Ballots are open and can be changed. More than half of the living lynch a player at once, and half are enough for no one. A plurality is worth nothing. The Coven and the Court decide in the same way.
rules-post-win-village = The Village wins when no Witch or Junior Witch is left.
rules-post-win-witches = The Witches win when no member of the Village is left, even if they are dead too. There is no draw: they also win after four Days and Nights without a death.
