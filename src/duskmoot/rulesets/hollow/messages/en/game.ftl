ruleset-hollow = hollow
