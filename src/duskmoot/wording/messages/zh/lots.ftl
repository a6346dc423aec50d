trait-gambles = 结果听天由命
