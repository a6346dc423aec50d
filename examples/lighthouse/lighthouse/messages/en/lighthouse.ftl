ruleset-lighthouse = Lighthouse
ruleset-lighthouse-about = Keepers against Wreckers, with a secret vote on foggy days.
side-keepers = Keepers
side-wreckers = Wreckers
group-wreckers = the Wreckers
step-lighthouse-foggy-vote = Fog. Talk and vote; nobody sees your ballot.

role-keeper = Keeper
about-keeper = Find the Wreckers and vote them out.
role-lookout = Lookout
about-lookout = Each night, learn a player’s side.
role-ferryman = Ferryman
about-ferryman = Once a game, make two players trade roles. Each keeps their side.
role-wrecker = Wrecker
about-wrecker = Each night the Wreckers kill one player.

ability-watch = Watch
ability-ferry = Ferry
