ruleset-sport = sport
