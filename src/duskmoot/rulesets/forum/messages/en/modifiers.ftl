about-modifier-weak = You die if you visit a player who is not town.
about-modifier-strongman = Your kill goes through every block and protection, but does not reach a Commuter.
modifier-mafia = Mafia
about-modifier-mafia = You are one of the mafia: you know the others, and may carry out the kill.
modifier-town = Town
about-modifier-town = You are town.
