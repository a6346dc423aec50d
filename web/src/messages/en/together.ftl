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
assignment = Assignment
no-assignment = None
no-assignment-about = You have no secret allegiance. Play your role as it is written.
