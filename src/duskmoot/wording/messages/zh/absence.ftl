mark-absent = 缺席
mark-away = 不在家
trait-lodges = 在别人家里过夜
