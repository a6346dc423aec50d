"""Posts: who may read and write them, their markup, and the commands typed among them."""
