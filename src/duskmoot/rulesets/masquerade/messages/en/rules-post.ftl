rules-post-vote = Each player has one open ballot, and may change it. Whoever leads at the deadline is out.
rules-post-win-crew = The Crew win when only Crew live.
rules-post-win-traitor = The Traitors win when they are at least half of the living.
rules-post-win-parasite = The Parasites win when they are more than half of the living.
rules-post-draw = It is a draw if nobody is left, or after six days and six nights without a death.
