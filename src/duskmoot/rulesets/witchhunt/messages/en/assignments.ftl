about-assignment-villager = You win with the Village, and know nobody else’s side.
about-assignment-holy = You win with the Village, and know nobody else’s side.
about-assignment-lover = You win with the Village, and know the other Lover. If one of you dies, grief strikes the other.
about-assignment-spy = You win with the Village, and know the other Spies. Once the Coven has failed to kill, you join it.
about-assignment-witch = You win with the Witches, and choose a victim with the Coven each Night. You are shown the Juniors and Spies, but not who is which.
about-assignment-junior = You win with the Witches, and know the other Juniors. Once the Coven has failed to kill, you join it.
