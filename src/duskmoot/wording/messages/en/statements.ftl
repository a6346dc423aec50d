## What players say by statement

declared = { $seat } makes a statement.
declared-claim = { $seat }: “My role is { $role }.”
declared-guilty = { $seat }: “{ $night ->
        [none] I have a result
        [0] My result of the opening night
       *[other] My result of night { $night }
    }: { $target } is against us.”
declared-innocent = { $seat }: “{ $night ->
        [none] I have a result
        [0] My result of the opening night
       *[other] My result of night { $night }
    }: { $target } is with us.”
declared-identify = { $seat }: “{ $night ->
        [none] I have a result
        [0] My result of the opening night
       *[other] My result of night { $night }
    }: { $target }’s role is { $role }.”
declared-accuse = { $seat }: “I suspect { $target }.”
declared-defend = { $seat }: “I trust { $target }.”

## With a reason, or as a question

declared-claim-pressed = { $seat }: “Before you vote me out: my role is { $role }.”
declared-claim-counter = { $seat }: “That cannot be. My own role is { $role }.”
declared-claim-was-blocked = { $seat }: “I was blocked { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }.”
declared-accuse-hunch = { $seat }: “{ $wording ->
       *[0] I can’t prove it, but something about { $target } feels wrong.
        [1] I keep coming back to { $target }. Call it a feeling.
        [2] My gut says { $target }.
    }”
declared-accuse-pressure = { $seat }: “{ $wording ->
       *[0] There isn’t much to go on. Let’s hear from { $target }.
        [1] I’d like to hear what { $target } has to say.
        [2] We have to start somewhere. What about { $target }?
    }”
declared-accuse-still = { $seat }: “{ $wording ->
       *[0] I’ve said it before, and I’ll say it again: { $target }.
        [1] I haven’t changed my mind about { $target }.
        [2] It was { $target } for me, and it still is.
    }”
declared-accuse-agree = { $seat }: “{ $wording ->
       *[0] I’m with { $other } on this: { $target }.
        [1] { $other } has a point about { $target }.
        [2] Like { $other }, I don’t trust { $target }.
    }”
declared-accuse-wagon = { $seat }: “{ $wording ->
       *[0] { $target } was not my first pick, but I’ll go along.
        [1] I had somebody else in mind, but I can vote for { $target }.
        [2] If the table wants { $target }, I won’t split the vote.
    }”
declared-accuse-survival = { $seat }: “If it’s { $target } or me, it has to be { $target }.”
declared-accuse-elimination = { $seat }: “Take away those I trust, and { $target } is left.”
declared-accuse-accused-me = { $seat }: “{ $target } is pushing me, and I know I’m innocent. I suspect { $target }.”
declared-accuse-saved-villain = { $seat }: “{ $target } voted to save { $other }, who was against us.”
declared-accuse-voted-out-friend = { $seat }: “{ $target } helped to vote out { $other }, who was with us.”
declared-accuse-vouched = { $seat }: “{ $target } spoke up for { $other }, who was against us.”
declared-accuse-victim = { $seat }: “{ $other } went after { $target }, and did not live through the night.”
declared-accuse-reported = { $seat }: “{ $wording ->
       *[0] { $other } has a result against { $target }, and I believe it.
        [1] I’ll go by { $other }’s result: { $target }.
        [2] { $other }’s result points at { $target }, and that will do for me.
    }”
declared-accuse-shown = { $seat }: “We have all seen that { $target } is against us.”
declared-accuse-result = { $seat }: “So my vote goes to { $target }.”
declared-accuse-own-result = { $seat }: “I stand by my result. Vote for { $target }.”
declared-accuse-rival = { $seat }: “Two claim { $role }, and I believe { $other }, not { $target }.”
declared-accuse-my-role = { $seat }: “{ $target } is lying: { $role } is my role.”
declared-accuse-impossible = { $seat }: “{ $target } claims { $role }, and that does not fit the roles we know of.”
declared-accuse-lied = { $seat }: “What { $target } told us about { $other } was false.”
declared-accuse-lied-about-me = { $seat }: “{ $target }’s result on me is a lie.”
declared-accuse-blocked = { $seat }: “I blocked { $target } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, and nobody died.”
declared-accuse-visited = { $seat }: “I saw { $target } visit { $other } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }. That looks bad.”
declared-accuse-ask-role = { $seat }: “{ $target }, what is your role?”
declared-accuse-ask-suspect = { $seat }: “{ $target }, whom do you suspect?”
declared-accuse-fishing = { $seat }: “Not yet, { $target }. I’ll name my role when I have to.”
declared-accuse-second = { $seat }: “The table needs a choice, so I put up { $target } as well.”
declared-accuse-campaign = { $seat }: “Elect me, and I’ll lead the vote against { $target }.”
declared-defend-backing = { $seat }: “I say we elect { $target }.”
declared-defend-step-down = { $seat }: “I step down in favor of { $target }.”
declared-defend-agree = { $seat }: “I’m with { $other }: { $target } seems fine.”
declared-defend-no-case = { $seat }: “I don’t see the case against { $target } yet.”
declared-defend-mistaken = { $seat }: “{ $wording ->
       *[0] You have the wrong player, { $target }. I’m on your side.
        [1] It isn’t me, { $target }. Look elsewhere.
        [2] You’d be wasting a vote on me, { $target }.
    }”
declared-defend-teammate = { $seat }: “I know for certain that { $target } is with us.”
declared-defend-voted-villain = { $seat }: “{ $target } voted against { $other }, who was against us. I trust { $target }.”
declared-defend-reported = { $seat }: “{ $other } has cleared { $target }, and I believe it.”
declared-defend-result = { $seat }: “So leave { $target } alone.”
declared-defend-own-result = { $seat }: “Leave { $target } alone. I stand by my result.”
declared-defend-undisputed = { $seat }: “Nobody disputes { $target }’s claim of { $role }, so I believe it.”
declared-defend-blocked = { $seat }: “I blocked { $target } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, and somebody died all the same.”
declared-defend-protected = { $seat }: “I protected { $target } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, and nobody died.”
declared-defend-healed = { $seat }: “{ $target } was attacked { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, and lives because of me.”
declared-defend-stayed-home = { $seat }: “I followed { $target } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, who went nowhere.”
declared-defend-visited = { $seat }: “I saw { $target } visit { $other } { $night ->
        [none] last night
        [0] on the opening night
       *[other] on night { $night }
    }, and no harm came of it.”

## Refusals

refused-malformed-statement = That statement lacks a player or a role, or has one too many.
refused-about-yourself = That can only be said of another player.
refused-said-enough = You can make { $most } statements in a phase, and have made them all.
refused-not-your-say = You cannot speak to the table now.
