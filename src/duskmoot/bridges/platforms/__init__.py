"""One adapter for each chat. Each needs its extra, and none knows anything of games."""
