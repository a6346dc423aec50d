trait-gambles = полагается на случай
