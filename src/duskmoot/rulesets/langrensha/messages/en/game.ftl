ruleset-langrensha = langrensha
