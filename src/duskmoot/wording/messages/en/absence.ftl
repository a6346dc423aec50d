mark-absent = absent
mark-away = away from home
trait-lodges = spends the night in another’s house
