rules-post-vote =
    { $plurality ->
        [yes] Ballots are open and can be changed. More than half of those present put a player out at once. At the deadline, or once all have voted, every leader is out.
       *[no] Ballots are open and can be changed. More than half of those present put a player out at once. At the deadline a sole leader is out, and a tie puts nobody out.
    } { $abstain ->
        [off] Nobody may abstain.
       *[other] Half can end the day by abstaining.
    }
rules-post-win-village =
    { $victory ->
        [cultists] The village wins when no Wolf lives, or no cultist, or when Village roles are half of those present.
        [guards] The village wins when no Wolf lives.
       *[usual] The village wins when no Wolf or vampire lives.
    }
rules-post-win-wolves =
    { $victory ->
        [cultists] The wolves win when no Village role lives.
        [guards] The wolves win when the guards are dead and Wolfchat is half of those present, or when only Wolfchat and as many guards are present.
       *[usual] The wolves win when Wolfchat is half of those present, and no vampire is.
    }
rules-post-win-vampires =
    { $victory ->
        [usual] The vampires win when they are half of those present, and nobody from Wolfchat is.
       *[other] The vampires cannot win in this mode.
    }
rules-post-win-fool = A fool who is voted out wins, and the game ends.
rules-post-win-monster = A living monster takes the win from whichever team would have had it.
rules-post-win-piper = The pipers win when one lives and everybody else alive is charmed.
rules-post-win-succubus = The succubi and the entranced win when, by day, nobody else lives.
rules-post-win-demoniac =
    { $victory ->
        [guards] The demoniac cannot win in this mode.
       *[other] A living demoniac wins alone once no Wolf or vampire lives.
    }
rules-post-draw = It is a draw after five days and five nights without a death.
