"""What a seat can know and believe. What it does about that is in the folder above."""
