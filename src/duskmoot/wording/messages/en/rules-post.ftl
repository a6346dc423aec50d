## A ruleset adds `rules-post-vote`, `rules-post-draw` and `rules-post-win-ID`, for a side or a role.
## Their arguments are its options. `rules-post-night` has none, and replaces the order of waking.

rules-post-dealt = What is dealt
rules-post-counted = { $name } × { $count }
rules-post-range = { $fewest }–{ $most }
rules-post-card = { $name } ({ $side }). { $about }
rules-post-sideless = { $name }. { $about }
rules-post-secondary = a secondary role
rules-post-replacing = { $player }, formerly { $names }
rules-post-voting = The vote
rules-post-scenario =
    { $changed ->
        [yes] Scenario: { $name }, with the host’s changes.
       *[no] Scenario: { $name }.
    }
rules-post-typing = In the game’s own thread, type !vote and a name to vote, and !retract to take it back.
rules-post-winning = Winning
rules-post-condition =
    { $sides_count ->
        [0] A draw, if: { $condition }
       *[other] { $sides }, if: { $condition }
    }
