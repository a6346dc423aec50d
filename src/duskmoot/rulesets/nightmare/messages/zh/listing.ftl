ruleset-nightmare = 噩梦商店
ruleset-nightmare-about = 六个势力同处一座被诅咒的小镇。几乎人人都在夜里行动，晨报会刊出线索。
