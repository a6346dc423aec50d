ruleset-witchhunt = Witchhunt
ruleset-witchhunt-about = Everybody has a power, whichever side they are on, and the dead play on as Guardian Angels. By Chocolate Pi.
setup-standard = Standard
setup-standard-about = Every player gets a role of their own and, apart from it, an assignment.

## Sides, assignments and groups

side-village = the Village
side-witches = the Witches
assignment-villager = Villager
assignment-holy = Holy Villager
assignment-lover = Lover
assignment-spy = Spy
assignment-witch = Witch
assignment-junior = Junior Witch
category-Holy = Holy
category-Offense = Offense
category-Defense = Defense
category-Information = Information
category-Hybrid = Hybrid
category-Court = Court
group-coven = the Coven
group-spies = the Spies
group-juniors = the Juniors
group-lovers = the Lovers
group-court = the Court
group-inquisition = Henchman and Inquisitor
group-sanctum = Henchman and Oracle
group-angels = the Angels
channel-public = Town

# Angels read what others were told, so no event speaks of "you".
role-received = { $seat } is dealt the role { $role } and the assignment { $assignment }, on the side of { $side }.
witchhunt-headcount = { $assignment } × { $count }
witchhunt-assignments-announced = The assignments dealt: { $counts }.
witchhunt-reserves-shown = Each of these is either a Junior or a Spy: { $seats }.
badge-junior-or-spy = Junior or Spy
group-met-coven = In the Coven: { $members }.
group-met-spies = The Spies: { $members }.
group-met-juniors = The Juniors: { $members }.
group-met-lovers = The Lovers: { $members }. If one dies, grief strikes the other.
group-met-court = The Court: { $members }.
group-met-angels = The Guardian Angels: { $members }.
group-joined-angels = New among the Angels: { $seats }.
sight-granted = { $seat } is now an Angel, and sees everything but the Coven’s ballots, past and present.

## The Day

step-witchhunt-day = Talk and vote. Ballots needed: { $to_choose } to lynch, { $to_spare } for no one.
step-witchhunt-talk = The Day has its verdict. Talk goes on until Night falls.
prompt-vote = Whom do you vote to lynch?
voted-vote =
    { $targets_count ->
        [0] { $seat } votes for no one.
       *[other] { $seat } votes to lynch { $targets }.
    }
condemned = { $seat } is sent to the gallows.
nobody-condemned = The verdict is to lynch no one.
notice-no-majority = The Day ends without a majority.
notice-judge-lynch = The Judge orders a lynch.
notice-dictated = Leeroy dictates the verdict.
role-shown = { $seat } reveals their role: { $role }.
used-curse = { $seat } curses { $targets }.
used-investigate = { $seat } investigates { $targets }.
role-named-nurse = { $seat } sends an extra life to the holder of this role, if they are alive: { $roles }.
died = { $seat } is dead.
witchhunt-withstood =
    { $lynch ->
        [yes] { $seat } survives the lynch.
       *[no] { $seat } is attacked and survives.
    }

## The Night and the morning

step-witchhunt-night = Night. Ballots and powers are chosen in secret.
witchhunt-thresholds = Ballots needed in { $group }: { $to_choose } to attack, { $to_spare } for no one.
voted-kill =
    { $targets_count ->
        [0] { $seat } votes for the Coven to attack no one.
       *[other] { $seat } votes for the Coven to attack { $targets }.
    }
voted-court =
    { $targets_count ->
        [0] { $seat } votes for the Court to attack no one.
       *[other] { $seat } votes for the Court to attack { $targets }.
    }
voted-protect = { $seat } votes for the Angels to protect { $targets }.
notice-halftime = At least half of the players are dead. This is Halftime Night.
notice-court-disbanded = The King’s Court is disbanded.
notice-vigilante = Three of the Vigilante’s side have died by lynch. The Vigilante may attack tonight.
notice-wizard = No more than ten are alive. The Wizard may attack, tonight only.
notice-angels-silent = No Angel voted. All who are Angels now have lost their vote for good.
nobody-died = Nobody died in the Night.
witchhunt-survivors = Attacked in the Night, but alive: { $seats }.
notice-stalemate-warning = Nobody has died for three Days and Nights. After one more Day and Night without a death, the Witches win.
notice-stalemate = Nobody has died for four Days and Nights. The stalemate goes to the Witches.

## What powers tell

identified =
    { $assignment ->
        [none] { $seat }’s role is { $role }.
       *[other] { $seat }’s role is { $role }, and their assignment is { $assignment }.
    }
was-blocked = { $seat }’s power was blocked.
quality-in-coven = in the Coven
quality-seated = on the Court by right
quality-vision = a plain Villager
quality-plain-offense = a plain Villager with an Offense role
quality-plain-defense = a plain Villager with a Defense role
quality-night-dead = dead from an earlier Night
quality-spy = a Spy
quality-court-witch = a Witch or Junior on the Court
listed-in-coven =
    { $seats_count ->
        [0] The test finds nobody in the Coven.
       *[other] The test finds in the Coven: { $seats }.
    }
listed-seated =
    { $seats_count ->
        [0] Nobody but the King has a Court seat by right.
       *[other] With a Court seat by right, besides the King: { $seats }.
    }
listed-vision =
    { $seats_count ->
        [0] The Oracle’s vision finds no plain Villager to show.
       *[other] The Oracle’s vision: { $seats } is a plain Villager.
    }
listed-plain-offense =
    { $seats_count ->
        [0] No plain Villager has an Offense role.
       *[other] { $seats } is a plain Villager with an Offense role.
    }
listed-plain-defense =
    { $seats_count ->
        [0] No plain Villager has a Defense role.
       *[other] { $seats } is a plain Villager with a Defense role.
    }
listed-night-dead = Nobody has died on an earlier Night.
roles-listed-spy =
    { $roles_count ->
        [0] There are no Spies.
       *[other] The roles that the Spies hold: { $roles }.
    }
parity-told-court-witch =
    { $odd ->
        [yes] The number of Witches on the Court, Juniors included, is odd.
       *[no] The number of Witches on the Court, Juniors included, is even.
    }

## The record

kill-vote = a lynch
kill-court = the Court’s attack
kill-sacrifice = a sacrifice
kill-grief = grief
attempted = Action: { $deed }.
deed-coven = the Coven’s attack on { $targets }
deed-court = the Court’s attack on { $targets }
deed-angels = the Angels’ protection of { $targets }
witchhunt-coven-idle = The Coven selected no target.
rule-vote = a majority of the town voted for it
rule-angels-silent = no Angel voted
rule-witchhunt-stepping-in = the { $role } stepped in

## Hosting

option-day_seconds = Longest Day
option-day_minimum_seconds = Shortest Day
option-day_minimum_seconds-help = A verdict is carried out at once, but Night does not fall sooner than this.
option-night_seconds = Longest Night
option-night_minimum_seconds = Shortest Night
deal-needs-priest = The Acolyte and the Fanatic need the Priest.
deal-needs-mentors = The Apprentice needs both the Judge and the Gravedigger.
deal-needs-masters = The Henchman needs both the Inquisitor and the Oracle.
deal-needs-king = The Queen, the Duke and the Pauper need the King.
deal-needs-crowd = The King needs at least 26 players.
deal-needs-lovers = Cupid needs the Lovers.
deal-needs-spies = The Conspirator needs a Spy.
deal-one-pair = Lovers come as one pair.

## Explanations

why-marked-fallen = { $seat } lost their vote as an Angel: { $cause }
why-marked-grief = { $seat } was bound to their Lover
