## Steps and prompts

step-werewolf-hunt = Night. Those with a power choose in secret.
step-werewolf-day-vote = Talk and vote. A majority decides at once.

prompt-bite = Whom do you bite?
prompt-bless = Whom do you bless?
prompt-charm = Whom do you charm? Choose one or two.
prompt-choose = Who is your idol?
prompt-clone = Who is your model?
prompt-consecrate = Whose body do you consecrate? It costs you today’s vote.
prompt-curse = Whom do you curse?
prompt-doom = Whose fate do you foresee?
prompt-give = Who gets your totem?
prompt-guard = Whom do you guard?
prompt-hex = Whom do you hex?
prompt-id = Whom do you identify?
prompt-immunize = Whom do you immunize?
prompt-investigate = Which two players do you compare?
prompt-kill = Whom do you attack?
prompt-match = Which two players fall in love?
prompt-observe = Whom do you observe?
prompt-pray = Which role do you pray about?
prompt-see = Whom do you look at?
prompt-shoot = Whom do you shoot?
prompt-side = Which team do you side with?
prompt-swap = Which two players change seats?
prompt-target = Whom do you mark?
prompt-visit = Whom do you visit?

## Choices

chose-bite = { $seat } chooses to bite { $targets }.
chose-charm = { $seat } chooses to charm { $targets }.
chose-curse = { $seat } chooses to curse { $targets }.
chose-give = { $seat } chooses { $targets } for the totem.
chose-guard = { $seat } guards { $targets }.
chose-hex = { $seat } hexes { $targets }.
chose-kill = { $seat } chooses to attack { $targets }.
chose-match = { $seat } matches { $targets }.
chose-observe = { $seat } observes { $targets }.
chose-see = { $seat } looks at { $targets }.
chose-target = { $seat } marks { $targets }.
chose-visit = { $seat } sets out to visit { $targets }.
voted-kill = { $seat } wants to kill { $targets }.
used-shoot = { $seat } shoots at { $targets }.

## What everybody hears

died =
    { $role ->
        [none]
            { $side ->
                [none] { $seat } is dead.
               *[other] { $seat } is dead. Side: { $side }.
            }
       *[other] { $seat } is dead. Role: { $role }.
    }
nobody-died = Nobody died in the night.
removed = { $seat } has left the village.
clock-adjusted = The clock has been reset.
notice-angel-save = { $seat } was attacked, but an angel kept them safe.
notice-banishing = { $seat }’s totem flares, and a ghost is banished.
notice-bodyguard-save = { $seat } was attacked, but { $other } stepped in between.
notice-desperation = { $seat }’s totem lashes out at { $other }, who voted last.
notice-dying-shot = { $seat } fired one last shot at the pack.
notice-empty-house = The pack broke into an empty house.
notice-exploded = The gun explodes in { $seat }’s hands.
notice-grief = { $seat } cannot live without their lover.
notice-howl = A new howl was heard in the night.
notice-hurry = Time has come loose: from now on, days and nights are short.
notice-mayor = { $seat } turns out to be the mayor, and is spared this once.
notice-missed = { $seat } misses.
notice-parting-strike = With a last breath, { $other } strikes at { $seat }.
notice-retribution = { $seat }’s totem strikes back at { $other }.
notice-revealed = { $seat }’s totem flashes. They are spared, but everybody sees what they are.
notice-shot = The bullet strikes { $seat } with deadly force.
notice-totem-broken = { $seat }’s totem was found broken.
notice-totem-save = { $seat } was attacked, but a totem kept them safe.
notice-tough = { $seat } fights the whole village off.
notice-traitors-turn = A howl is heard: the pack is not gone yet.
notice-wounded = { $seat } is wounded, and cannot vote today.
werewolf-totems-held =
    { $count ->
        [one] { $seat } has been given a totem.
       *[other] { $seat } has been given { $count } totems.
    }
werewolf-openness-drawn = In this game, the dead are revealed { $reveal }, and the living are tallied { $tally }.
tally = Still alive: { $entries }.
tally-count = { $name } × { $most }
tally-range = { $name } × { $fewest }–{ $most }

## What only some hear

group-met-wolfchat = In wolfchat: { $members }.
group-met-vampires = The vampires: { $members }.
group-met-succubi = The succubi: { $members }.
group-met-charmed = You hear a flute, and are charmed. The charmed: { $members }.
group-joined-charmed = Newly charmed: { $seats }.
group-met-dead = You can now talk with the dead: { $members }.
group-joined-dead = New among the dead: { $seats }.
identified =
    { $role ->
        [none]
            { $side ->
                [none] You learn nothing about { $seat }.
               *[other] You learn { $seat }’s side: { $side }.
            }
       *[other]
            { $side ->
                [none] You learn { $seat }’s role: { $role }.
               *[other] You learn { $seat }’s role: { $role }. Side: { $side }.
            }
    }
checked-awake =
    { $answer ->
        [yes] { $seat } was awake in the night.
       *[no] { $seat } slept all night.
    }
checked-blue = { $seat } has a blue aura.
checked-grey = { $seat } has a grey aura.
checked-red = { $seat } has a red aura.
compared =
    { $same ->
        [yes] { $seats } are on the same team.
       *[no] { $seats } are on different teams.
    }
counted-minions =
    { $count ->
        [one] The pack has { $count } minion.
       *[other] The pack has { $count } minions.
    }
listed-listed = Your list: { $seats }.
listed-neighbour = Beside you: { $seats }.
listed-wolf =
    { $seats_count ->
        [0] There are no Wolves.
       *[other] The Wolves: { $seats }.
    }
notice-absent = You cannot take part in today’s vote.
notice-banished = You are banished, and can attack no more.
notice-detective-slips = A dropped paper shows that { $other } is a detective.
notice-doom-death = You foresee { $seat }’s death tonight.
notice-doom-lycanthropy = You foresee that { $seat } will have lycanthropy on the next night.
notice-doom-sickness = You foresee that { $seat } will fall sick.
notice-drained = You wake up drained of blood. Another bite will kill you.
notice-drunken-mark = You are too drunk to choose. Your mark is { $seat }.
notice-entranced = { $other } spends the night with you. She is a succubus, and you are entranced: you now win only with her.
notice-entranced-by-host = { $seat } is a succubus, and you are entranced: you now win only with her.
notice-freed = The spell on you is broken.
notice-guarded = Somebody is guarding you tonight.
notice-immunized = You have been immunized.
notice-in-love = You are in love with { $other }. If one of you dies, so does the other.
notice-looted = You have taken your victim’s gun, with one bullet.
notice-new-idol = Your idol is { $seat }.
notice-new-model = Your model is { $seat }.
notice-pack-angry = The pack avenges its cub: name two victims tonight.
notice-pack-ill = The pack is too ill to kill tonight.
notice-strayed = You meant { $other }, but found { $seat }.
notice-struck-off = { $seat } is off your list.
notice-swapped = A totem has made you swap roles with another player.
notice-visited = { $other } spends the night with you.
reminder-side = You side with { $side }.
reminder-silenced = You are silenced, and cannot use your power for now.
totem-unknown = You have a totem to give, of a kind that you do not know.
werewolf-totem-drawn = You have the { $kind } totem. { $does }
werewolf-prayed =
    { $seats_count ->
        [0] No living player has the role { $role }.
       *[other] At least one of these has the role { $role }: { $seats }.
    }
werewolf-risen = You are a vengeful ghost. Each night you must attack somebody. You hunt { $side }.
werewolf-supplied = Uses of { $ability }: { $count }.
werewolf-supplied-immunize =
    { $count ->
        [one] You have { $count } dose.
       *[other] You have { $count } doses.
    }
werewolf-supplied-shoot =
    { $count ->
        [one] You have a gun with { $count } bullet.
       *[other] You have a gun with { $count } bullets.
    }

## The record of causes

deed-wolfchat = the pack’s attack on { $targets }
rule-den = the host of { $deed } was a Wolf
rule-desperation = the last voter falls to the totem from { $deed }
rule-exchange = { $seat } held an exchange totem
rule-guest = they were in the house that { $deed } fell on
rule-gun-explodes = the gun might explode, and { $roll }
rule-gun-fires = the gun might go off, and { $roll }
rule-gun-hit = the shot had to hit, and { $roll }
rule-gun-lethal = the hit might kill, and { $roll }
rule-heir = a { $role } takes over when the Wolves are gone
rule-model = they followed { $seat }, who died
rule-never-hit = such a bullet never hits { $seat }
rule-pierced = the pack broke through { $deed }
rule-redeal = the roles were dealt again
rule-remembered = the forgotten role came back
rule-replaced = a later choice took its place
rule-sacrifice = they stepped into the way of the attack
rule-turned = lycanthropy met { $deed }
rule-werewolf-first-bite = a first bite only drains
rule-werewolf-lycanthropy = { $seat } had lycanthropy
rule-werewolf-retribution = { $seat } held a retribution totem
rule-werewolf-ward = { rule-shield }
because-werewolf-ward =
    { $id ->
        [give] { $seat } held a totem from { $actor }
       *[other] { because-shield }
    }
because-diverted = { $seat } held a totem from { $actor }
why-marked-absent = { $seat } became absent: { $cause }
why-marked-full-blooded = { $seat } had not been drained before
why-marked-silenced = { why-marked-muted }
why-marked-marking = { $seat } took aim: { $cause }
why-marked-lover = { $seat } fell in love: { $cause }
why-stopped-werewolf-first-bite = { $deed } did not kill: { $cause }
why-stopped-werewolf-lycanthropy = { $deed } did not kill: { $cause }
