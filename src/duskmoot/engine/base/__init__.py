"""What all the rest is written with: errors, texts, chance, spelling and tagged structs."""
