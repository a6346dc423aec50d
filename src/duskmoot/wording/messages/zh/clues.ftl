hinted =
    { $seats_count ->
        [0] 没有其他人是{ $quality }。
       *[other] { $seats }中至少有一人是{ $quality }。
    }
trait-assumes = 接替别人的身份
