rules-post-vote =
    { $day ->
        [plurality] Each player has one open ballot, and may change it. Whoever leads at the deadline is out.
        [majority] Each player has one open ballot, and may change it. More than half of the living put a player out at once. Without such a majority, nobody leaves.
       *[trial] After the speeches, each ballot names any number of players. All who reach the votes needed make a defense, and a final vote follows. A lone defendant is out on reaching that number again. Of several, the one with the most votes is out.
    }
rules-post-win-citizens =
    { $citizens_win_at ->
        [0] The citizens win when no member of the mafia is left, and no other enemy.
       *[other] The citizens win when only one member of the mafia is left, and no other enemy.
    }
rules-post-win-mafia =
    { $mafia_win ->
        [majority] The mafia win when they are more than all the others together, and no rival enemy is left.
       *[parity] The mafia win when they are as many as all the others together, and no rival enemy is left.
    }
rules-post-win-zodiac = Zodiac wins by being among the last two.
rules-post-win-jack = Jack Sparrow wins if he is still in when the mafia are out, or when three players are left.
rules-post-draw = It is a draw if nobody is left, or after three days and three nights in which nobody leaves.
