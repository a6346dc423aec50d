ruleset-aiwolf = aiwolf
