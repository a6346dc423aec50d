## Names

ability-appraise = Appraisal
ability-attack = Attack
ability-bequeath = Bequest
ability-check = Check
ability-court = Court’s attack
ability-curse = Curse
ability-dig = Digging
ability-divine = Halftime test
ability-eavesdrop = Eavesdropping
ability-exhume = Exhumation
ability-gamble = Gamble
ability-give = Gift
ability-grief = Grief
ability-guess = Guess
ability-hide = Hiding
ability-inquire = Inquiry
ability-investigate = Investigation
ability-judge = Judgement
ability-kill = Coven’s attack
ability-love = Love
ability-lynch = Dictated verdict
ability-muster = Muster
ability-nurse = Nursing
ability-pardon = Pardon
ability-peep = Peeping
ability-prepare = Preparation
ability-protect = Angels’ protection
ability-recognize = Recognition
ability-rouse = Awakening
ability-shelter = Shelter
ability-spite = Parting attack
ability-steal = Theft
ability-study = Apprenticeship
ability-summon = Summons
ability-twilight = Twilight curse
ability-vision = Vision
ability-ward = Ward

## Questions

prompt-attack = Whom do you attack tonight?
prompt-bequeath = Who gets an extra life when you die?
prompt-check = Whom do you check for Coven membership?
prompt-court = Whom should the Court attack?
prompt-curse = Reveal your role and curse a player?
prompt-exhume = Learn now about all who died on earlier Nights?
prompt-gamble = On which Nights do you want to be protected?
prompt-give = Who gets an extra life?
prompt-guess = Reveal your role and state a player’s? A wrong guess costs your life.
prompt-hide = Hide tonight? Then you cannot hide tomorrow Night.
prompt-inquire = Whose category do you want to learn?
prompt-investigate = Reveal your role and investigate a dead player?
prompt-judge = Who is lynched if the town chooses nobody?
prompt-kill = Whom should the Coven attack?
prompt-lynch = Reveal your role and dictate the verdict, at the cost of your life? Name nobody to lynch no one.
prompt-nurse = Reveal your role and send an extra life to the holder of a role?
prompt-protect = Whom should the Angels protect? Each player can be protected once.
prompt-spite = Whom do you attack when you die?
prompt-steal = Move an extra life from one player to another?
prompt-study = Whose apprentice are you?
prompt-summon = Which four players join your Court? The choice is final.
prompt-ward = For whom would you give your life?
field-from = Take from
field-nights = Nights
field-to = Give to
word-even = even Nights
word-odd = odd Nights

## Marks

mark-armed = able to attack tonight
mark-blessed = ineligible for the Angels from now on
mark-court-seat = on the Court by right
mark-cursed = cursed
mark-cursing = bound to a curse
mark-even-nights = protected on even Nights
mark-exposed = unable to hide for a Night
mark-fallen = an Angel without a vote
mark-gravediggers-heir = the Gravedigger’s heir
mark-grief = bound to a Lover
mark-judges-heir = the Judge’s heir
mark-odd-nights = protected on odd Nights
mark-shield = protected
mark-zeal = fed by the Priest’s checks

## Lines on role cards

trait-when-start = from the start
trait-when-dusk = as a Night begins
trait-when-day-nightfall = as a Night begins
trait-when-day-midnight = as a Night closes
trait-when-day-sunset = as the Day closes
trait-when-day-court = when the Court forms
trait-forms-court = forms the Court
trait-lynches = can decide a lynch
trait-label-zeal = gains a life from each of the Priest’s checks
trait-label-court-seat = has a Court seat
trait-grants-armed = gets one chance to attack
trait-grants-cursing = must live until the Day closes
trait-grants-even-nights = may be safe on even Nights
trait-grants-odd-nights = may be safe on odd Nights
trait-grants-exposed = never two Nights running
trait-grants-gravediggers-heir = may succeed the Gravedigger
trait-grants-judges-heir = may succeed the Judge
trait-grants-shield = protects
trait-shield-pardon = joins the Court if it attacks them
trait-shield-safe-conduct = cannot be lynched on Days 1 to 3
trait-shield-safe-lodging = cannot be killed on Nights 1 to 3
