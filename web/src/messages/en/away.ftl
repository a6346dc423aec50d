## The personal link

keep-link = Keep your personal link.
keep-link-about = A browser can forget your seat within a week. The link opens it on any device; in the home-screen app, paste it as the game code. Whoever has it is you.
keep-link-copy = Copy my link
keep-link-done = I have it
keep-link-later = It is also under Menu › Your seat.

## A webhook’s faults

webhook-refused = The webhook refused an announcement (error { $status }). Check it at the host’s desk.
webhook-gone = The webhook answered with error { $status }, so nothing more is sent to it. Set a new one at the host’s desk.
webhook-silent = The webhook gave no answer for a day, so nothing more is sent to it. Set it again at the host’s desk.
webhook-stop-about = The address is forgotten, and what has not been sent is dropped.
