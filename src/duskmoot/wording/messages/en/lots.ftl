trait-gambles = leaves the outcome to chance
