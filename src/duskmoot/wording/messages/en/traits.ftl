## The short lines on a role's card, all derived from its data

trait-no-power = no power
trait-wakes-with = wakes with { $group }
trait-knows-group = knows { $group }
trait-when-night = acts at night
trait-when-day = acts by day
trait-when-death = acts on leaving the game
trait-when-start = knows something from the start
trait-when-dusk = learns or acts each dusk
trait-when-dawn = learns or acts each dawn
trait-nights-even = even nights only
trait-nights-odd = odd nights only
trait-uses =
    { $uses ->
        [1] once a game
        [2] twice a game
       *[other] { $uses } times a game
    }
trait-self-uses =
    { $uses ->
        [0] never on themself
        [1] on themself only once
       *[other] on themself { $uses } times
    }
trait-no-repeats = never the same player twice running
trait-chance = works { $percent }% of the time
trait-own-win = has a win of their own
trait-honour = has a personal goal
trait-kills = can kill
trait-risks-life = may die of it
trait-revives = undoes a death
trait-protects = protects
trait-blocks = blocks a power
trait-redirects = redirects
trait-investigates = investigates
trait-converts = converts
trait-links = ties two fates together
trait-reveals = exposes a player
trait-reveals-self = shows their role to act
trait-label = { $mark }
trait-grants = leaves a player { $mark }
trait-disguise = inquiries show { $shown }
trait-vote-weight = vote counts { $weight }
trait-shield =
    { $kinds_count ->
        [0]
            { $charges ->
                [0] cannot be killed by attacks
                [1] survives one kill
               *[other] survives { $charges } kills
            }
       *[other]
            { $charges ->
                [0] immune to { $kinds }
                [1] survives { $kinds } once
               *[other] survives { $kinds } { $charges } times
            }
    }
