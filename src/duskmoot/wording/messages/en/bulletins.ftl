## A bulletin as plain text

published =
    { $title }. { $dateline }.
    { $body }
drafted =
    Draft of { $title }. { $dateline }.
    { $body }
sourced =
    Behind { $title }. { $dateline }.
    { $body }
bulletin-lines =
    { $upper }
    { $lower }
bulletin-heading = { $heading }:
bulletin-item = • { $item }
bulletin-struck = • Struck out by the host: { $item }
bulletin-rewritten = { $item } (before the host’s edit: { $was })
bulletin-sourced = { $item } (origin: { $origin })

## The host’s review

bulletin-own-words = { $words }
bulletin-by-host = the host
overruled =
    { $holds ->
        [yes] The host rules that this holds: { $ruling }.
       *[no] The host rules that this does not hold: { $ruling }.
    }
rule-overruled = the host ruled so
refused-no-draft = There is no draft to change now.
refused-no-such-item = The draft has no such part.
refused-section-locked = That part follows from the game, and cannot be edited.
refused-wrong-kind-of-item = That does not belong in this part of the draft.
refused-item-too-long = One item may have at most { $most } characters.
refused-section-full = One part of the draft may have at most { $most } items.
kill-overruled = the host’s ruling
ruling-dies = { $seat } dies
ruling-roll = { $seat } makes the { $percent }% roll for { $purpose }
