ruleset-witchhunt = Охота на ведьм
ruleset-witchhunt-about = Способность есть у каждого, за кого бы он ни играл, а погибшие становятся ангелами-хранителями. Автор — Chocolate Pi.
