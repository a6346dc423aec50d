ruleset-masquerade = Space Masquerade
ruleset-masquerade-about = Crew against Traitors and Parasites on a space station, after the game Ephemeral Space. Nobody knows which identities are aboard.

setup-traitors = Traitors
setup-traitors-about = A crew with a few specialists, and a cell of traitors that grows with the table.
setup-outbreak = Outbreak
setup-outbreak-about = Parasites want to be killed, and every vote may spread them. Traitors join at larger tables.
setup-outbreak-tuned = Outbreak, tuned
setup-outbreak-tuned-about = Fewer Parasites at 6 to 12 players.
setup-carnival = Carnival
setup-carnival-about = Anybody aboard may be anything, so no claim can be ruled out.
setup-carnival-tuned = Carnival, tuned
setup-carnival-tuned-about = More Inspectors and Medics at 6 to 12 players.

side-crew = Crew
side-traitor = Traitors
side-parasite = Parasites
group-traitors = the Traitors

category-Plain = Plain
category-Armed = Armed
category-Oracle = Oracle
category-Operative = Operative
category-High-Strength = High strength

option-first_phase = The game begins with
option-first_phase-day = A day
option-first_phase-night = A night
option-reveal = A death shows
option-reveal-role = The identity
option-reveal-side = The organization
option-reveal-none = Nothing

## Abilities

ability-show-card = Show your card
ability-sense = Sense
ability-dossier = Dossier
ability-inspect = Inspect
ability-tend = Tend
ability-shelter = Shelter
ability-appointment = Appointment
ability-cover = Cover
ability-warp = Warp away
ability-arm = Give a gun
ability-fire = Fire
ability-oath = Oath
ability-husk = Husk
ability-ward = Ward
ability-avenge = Avenge
ability-shoot = Shoot
ability-martyrdom = Martyrdom
ability-remorse = Remorse
ability-open-cache = Open the cache
ability-sedate = Sedate
ability-steal = Steal
ability-devour = Devour
ability-deliver = Leave fruit
ability-grudge = Grudge
ability-rival = Rival
ability-stalk = Stalk
ability-whisper = Whisper
ability-breach = Breach
ability-subvert = Subvert
ability-detonate = Detonate
ability-last-signal = Last signal
ability-burst = Burst
ability-latch = Latch on

field-word = Word
field-find = Find
word-trust = trust
word-beware = beware
word-sedative = a sedative
word-forgery = forged papers
word-armour = armour

quality-crew = Crew
quality-not-crew = not Crew
quality-able-to-kill = able to kill

kill-murder = the Traitors’ attack
kill-gunshot = a gunshot
kill-sacrifice = a sacrifice
kill-remorse = remorse
kill-blast = a blast

mark-gun = armed with a gun
mark-sedative = equipped with a sedative
mark-forgery = covered by forged papers
mark-armour = armoured
mark-husk = ready to freeze
mark-frozen = frozen
mark-guilt = burdened with guilt
mark-ward = somebody’s ward
mark-rival = somebody’s rival
mark-marked-for-revenge = marked for revenge
mark-vindicated = vindicated
mark-stalking = on the prowl
mark-breaching = ready to breach
mark-subverting = busy subverting
mark-chip-spent = short of a chip
mark-dormant = dormant
mark-client = looks after { $other }
mark-quarry = stalks { $other }
mark-host = latched on to { $other }
mark-visitor = last targeted by { $other }
mark-accuser = accused by { $other }

trait-shield-husk = survives one kill, but loses the vote
trait-label-dormant = replaces the last Traitor
trait-grants-gun = hands out guns
trait-grants-sedative = may find a sedative
trait-grants-forgery = may find forged papers
trait-grants-armour = may find armour
trait-grants-breaching = makes the kill unstoppable
trait-grants-subverting = replaces the night’s kill
trait-grants-chip-spent = only once at a small table
trait-grants-stalking = marks three players
trait-grants-guilt = takes the last accuser along

## What players are told

notice-client = Your client is { $seat }.
notice-ward = Your ward is { $seat }.
notice-rival = Your rival is { $seat }.
notice-vengeance = Your ward has been killed. You have one shot, and it works only on the killer.
notice-gun = Somebody has left you a gun with one shot.
notice-robbed = Your gun has been stolen.
notice-fruit = Somebody has left you fruit.
notice-sedative = Your cache holds a sedative: on one night you may keep a player from using their ability.
notice-forgery = Your cache holds forged papers: investigators take you for a Crewmember.
notice-armour = Your cache holds armour, which stops one attack.
notice-trust = A ghost whispers: trust { $seat }.
notice-beware = A ghost whispers: beware of { $seat }.
