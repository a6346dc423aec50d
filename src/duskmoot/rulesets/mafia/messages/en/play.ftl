ruleset-mafia = Mafia
ruleset-mafia-about = The Iranian table game: a few mafia hide among the citizens, who talk in turn and put suspects on trial.

side-citizens = Citizens
side-mafia = Mafia
side-zodiac = Zodiac
side-nostradamus = Nostradamus
side-jack = Jack Sparrow
group-mafia = the mafia
group-lodge = the lodge
group-circle = Ocean’s circle
group-met-mafia = The mafia: { $members }.
group-met-lodge = In the lodge: { $members }.
group-met-circle = In Ocean’s circle: { $members }.

phase-day =
    { $number ->
        [0] Introduction day
       *[other] Day { $number }
    }

deal-some-mafia = A game needs at least one mafia member.
deal-mafia-minority = The mafia must be fewer than all the others.

## Steps

step-mafia-introduction = { $seat } has the floor for an introduction.
step-mafia-opening-night = The introduction night. The mafia meet, and nobody is harmed.
step-mafia-second-call = The night is not quite over.
step-mafia-status-inquiry = Shall the host say how many of each side are out? It takes { $needed } votes.
step-mafia-turn = { $seat } has the floor.
step-mafia-challenge = { $seat } has the floor for a challenge.
step-mafia-opening-challenge = { $seat } has the floor for a challenge.
step-mafia-last-call = Last call for a day move before the vote.
step-mafia-bomb-offer = Will anybody guess the bomb’s code for { $seat }?
step-mafia-bomb-guess = { $seat } must guess the bomb’s code.
step-mafia-handshake = Three are left. Each names a player they trust.
step-mafia-first-vote = First vote. Name any number of players: it takes { $threshold } votes to send one to the defense.
step-mafia-defense = { $seat } has the floor for a defense.
step-mafia-final-vote-lone = Final vote. It takes { $threshold } votes to put { $seats } out.
step-mafia-final-vote-secret = Secret final vote between { $seats }.
step-mafia-final-vote-open = Open final vote on { $seats }. You may name several.
step-mafia-veto-pause = The ballots are in. There is a moment for a veto.
step-mafia-last-words = { $seat } has the floor for last words.
step-mafia-last-move = { $seat } plays the card { $card }.
step-mafia-parting = { $seat } is leaving. There is a moment for a last move.
step-mafia-stand-in-offer = { $seat } is about to be taken along. Will anybody step in?
step-mafia-plurality-day = Talk and vote. Whoever leads at the deadline is out.
step-mafia-majority-day = Talk and vote. It takes { $needed } votes to put a player out at once.
step-mafia-interrogation = Talk and vote between { $seats }. One of them must leave.

mafia-inquiries-left = Status inquiries left: { $count }.
mafia-decider = { $seat } has the last word on the mafia’s shot.

## Prompts

ability-inquiry = Status inquiry
ability-trust = Trust
ability-kill = Shot
prompt-vote = Whom do you vote against?
prompt-kill = Whom should the mafia shoot?
prompt-inquiry = Do you want a status inquiry?
prompt-trust = Whom do you trust?
field-code = Code
field-gun = Gun
field-side = Side
field-decision = Decision
word-approve = approve
word-cancel = cancel
word-real = real
word-blank = blank
word-citizens = the citizens
word-mafia = the mafia

## The day

mafia-inquiry-voted =
    { $wanted ->
        [yes] { $seat } wants a status inquiry.
       *[no] { $seat } does not want a status inquiry.
    }
mafia-inquiry-declined = There is no status inquiry today.
mafia-status-given = Out so far: mafia { $mafia }, citizens { $citizens }, independents { $independents }.
mafia-interrogation-called = { $seats } are under interrogation today. One of them must leave.
mafia-indicted = Called to the defense: { $seats }.
mafia-votes-counted = Votes against { $seat }: { $votes }.
mafia-called-off = The vote is annulled. Nobody is voted out today.
mafia-code-guessed =
    { $right ->
        [yes] { $seat } tries code { $code }, and the bomb is defused.
       *[no] { $seat } tries code { $code }, and the bomb goes off.
    }
mafia-hands-shaken =
    { $seat ->
        [none] Nobody is trusted by both others, so the table votes.
       *[other] Both others trust { $seat }.
    }
mafia-card-drawn = { $seat } draws the card { $card }. { $effect }
voted-kill =
    { $targets_count ->
        [0] { $seat } wants no shot tonight.
       *[other] { $seat } wants to shoot { $targets }.
    }
voted-trust =
    { $targets_count ->
        [0] { $seat } trusts no one.
       *[other] { $seat } trusts { $targets }.
    }
used-fire = { $seat } fires a gun at { $targets }.
used-showdown = { $seat } leaves the game and names { $targets } to go too.
used-take-along = { $seat } names { $targets } to go too.
used-step-in = { $seat } steps in.
used-veto = { $seat } calls off the vote.

notice-silenced = { $seat } is silenced today.
notice-bomb = There is a bomb before { $seat }.
notice-bomb-defused = A bomb was defused in the night.
notice-gun = You were given a gun. You may fire it today, before the vote.
notice-blank = The gun was a blank.
notice-shot-aimed = A shot is aimed at { $seat }.
notice-shot-cancelled = Your shot was cancelled, and you keep the bullet.
notice-purchase = The mafia tried to buy a player in the night.
notice-negotiation = The mafia negotiated with a player in the night.
notice-spared = { $seat } stays in the game.
notice-vertigo = You have vertigo: your power tonight and your votes tomorrow do not count.

## Explanations

quality-mafia = mafia
quality-turned = a turncoat
kill-mafia-shot = the mafia’s shot
kill-snipe = a citizen’s shot
kill-leon-shot = Leon’s shot
kill-riposte = the Commando’s shot
kill-final-shot = the Final Shot
kill-wrong-shot = a shot at a citizen
kill-zodiac = Zodiac
kill-ambush = the Bodyguard
kill-bomb = a bomb
kill-gun = a real gun
kill-terror = the Terrorist
kill-showdown = the Cowboy’s showdown
kill-tie = the Researcher’s tie
kill-lodge = the fall of the lodge
kill-curse = the curse
kill-role-guess = a right guess
kill-exposure = the price of an exposure
kill-bad-company = bad company
rule-refunded = a player whom it needed left that night, so the use was given back
rule-preempted = the team made another move, { $deed }
rule-wrong-guess = the guess was wrong
rule-stand-in = { $deed } put one player in another’s place
rule-mafia-bomb = { $seat } guessed the wrong code for { $deed }

mark-mafia-accused = under interrogation
mark-mafia-bomb = threatened by a bomb
mark-mafia-due = awaiting an effect
mark-mafia-reversed = reversed for inquiries
mark-cover = covered
mark-swindle = hidden by a swindle
mark-gun = armed
mark-loaded = the holder of the real gun
mark-tie = tied
mark-curse = cursed
mark-once-cursed = cursed in this round
mark-last-laugh = a winner by being voted out
mark-free = free to pick a side
mark-bound = bound to the mafia
mark-with-citizens = allied with the citizens
mark-with-mafia = allied with the mafia
mark-found-out = found out
mark-turned = turned
mark-tipped-off = tipped off
mark-on-the-story = on the story
mark-guarded = guarded
mark-beyond-return = beyond return
mark-disarmed = without a shot tonight
mark-green-mile = safe from trial
mark-red-carpet = sent to the defense
mark-dizzy = dizzy
