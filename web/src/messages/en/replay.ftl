## Explanations in a room

why = Why
why-nothing = Nothing needs explaining yet.

## Opening a replay

replay = Replay
replay-imported = Imported replay
replay-title = Replay: { $game }
replay-watch = Watch the replay
replay-loading = Opening the game…
replay-room = Back to the room
replay-sequel = On to the next game
replay-open = Open an exported game
replay-open-about = Step through a game that was played on any Duskmoot server.
replay-open-shared = The game is kept on this server, and whoever has its link can look at it.
replay-choose = Choose a file

## Moving through it

replay-viewer = Seen by
replay-viewer-all = Everything shown
replay-viewer-public = A spectator
replay-viewer-seat = { $number }. { $name }
replay-phases = Phases
replay-end = The end
replay-controls = Replay controls
replay-previous = Previous step
replay-next = Next step
replay-step = Step
replay-step-count = Step { $step } of { $steps }

## One step

replay-happened = In this step
replay-told = What { $name } saw
replay-nothing = Nothing happened.
replay-asked = Asked: { $question }
replay-left = Uses left: { $uses }
replay-uses = { $ability } × { $count }
replay-talk = Talk
replay-in-channel = { $name } ({ $channel })
replay-why = { $phase }: why it went this way
replay-truth = What really happened

## The diagram

replay-actions = { $phase }: who did what
replay-actions-seen = { $phase }: the choices seen
replay-arrow =
    { $fate ->
        [killed] { $actor } used { $ability } on { $targets }, and it killed.
        [backfired] { $actor } used { $ability } on { $targets }, and died of it.
        [stopped] { $actor } used { $ability } on { $targets }, and it was stopped.
        [failed] { $actor } tried { $ability } on { $targets }, and it failed.
        [chosen] { $actor } chose { $targets } for { $ability }.
       *[done] { $actor } used { $ability } on { $targets }.
    }
replay-arrow-moved = { $action } It was aimed at { $aimed }.
replay-fate-killed = Killed
replay-fate-backfired = Cost its user’s life
replay-fate-stopped = Stopped
replay-fate-failed = Failed
replay-fate-aimed = First aimed at

## The votes

replay-votes = The votes so far
replay-voter = Voter
replay-no-ballot = No ballot
replay-round =
    { $round ->
        [1] { $phase }
       *[other] { $phase }, round { $round }
    }

## The deal, the file and scripts

replay-check = Was the deal fair?
replay-check-hash =
    { $verdict ->
        [yes] The seed has the hash that was published at the deal.
       *[no] The seed does not have the hash that was published at the deal.
    }
replay-check-deal =
    { $verdict ->
        [yes] The seed deals exactly these cards.
        [no] The seed does not deal these cards.
       *[unknown] The cards cannot be dealt again without the game’s setup.
    }
replay-keep = Take it with you
replay-export = Export the game
replay-export-without-chat = Export without the chat
replay-script = This phase as a script
replay-script-of = { $phase } as a script
replay-script-about = It plays the game up to the end of this phase. Change a choice and run it, to see what would have happened:
replay-script-save = Download
replay-script-copy = Copy
