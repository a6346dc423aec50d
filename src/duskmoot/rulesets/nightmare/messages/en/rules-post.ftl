rules-post-vote = Ballots are open and can be changed, but their weights are secret. At the deadline the player with the highest total is executed.
rules-post-win-townsfolk = The Townsfolk and the Forest Fiends win together when nobody else is left.
rules-post-win-ghouls = The Ghouls win when they hold half the votes, and no churchman, Warlock or Maniac lives.
rules-post-win-warlocks = The Warlocks win when they hold half the votes, and no churchman, Ghoul or Maniac lives.
rules-post-win-maniac = The Maniac wins when nobody else lives but Jesters.
rules-post-win-jesters = The Jesters win when nobody else is left. While one lives, they share a win of the Maniac, the Ghouls or the Warlocks.
rules-post-draw = It is a draw if nobody is left, or after three days and three nights with no death or Conversion and no poison pending.
