## Choosing how to play in one room

game-night = Play in one room
way-narrated = One device and a narrator
way-narrated-about = Type the names and pass the phone round. It then tells you what to say and whom to wake.
way-narrated-go = Narrate
way-phones = Everyone on a phone
way-phones-about = Nobody sits out. You talk aloud and choose on your phones, and a voice calls the day and the night.
way-screen = Use this device as the shared screen

## The voice

captions = Captions
voice = Read aloud
voice-needs-tap = Press the speaker to let this browser talk.
voice-no-voice = This device has no voice for your language. The captions go on.

## The shared screen

screen = Shared screen
screen-about = For a television: the seats, the timer, the votes and the news. It is never sent a secret.
screen-how = On the television, go to { $address } and enter { $code }.
screen-link = Link to the shared screen
screen-here = Open it on this device
screen-show = Show the game
screen-scan = Scan to take a seat
screen-scan-to-watch = Scan to watch
screen-or-type = Or go to { $host } and enter
full-screen = Full screen

## Printing

print = Printable cards
print-about = A card for every role of this scenario, and a sheet with the order of the night.
print-preview = See the printout
print-now = Print
print-sheet = Night-order sheet
print-cards = Role cards
print-for = { $title }, for { $players } players
print-call = Call, and choice by night
print-reminder = Call every role every night, even one that is out or has nothing left to use.
print-how = How to deal
print-shuffle = Shuffle the { $players } role cards, and give one to each player.
print-packets = Make these { $players } packets, face down. Mix the packets, and give one to each player. All hold as many cards, so that none gives its owner away.
print-undealt = Lay the { $count } that are left over face down in the middle, unseen.
print-packet = { $copies } × { $cards }
print-by-chance = This scenario leaves some roles to chance. These cards are one draw.
print-draw-again = Draw again
print-drawn-in-play = The cards marked “Drawn in play” are not dealt. Keep them in a pile of their own, face down.
print-no-deck = The setup is not known yet, so there is one card of each role. They are not a deck to deal.
card-drawn-in-play = Drawn in play
card-blank = Blank
card-blank-about = This card means nothing. It is here so that everybody holds as many.
assignment = Assignment
no-assignment = None
