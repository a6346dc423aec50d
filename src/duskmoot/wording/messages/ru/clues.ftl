hinted =
    { $seats_count ->
        [0] Больше никто не { $quality }.
       *[other] Хотя бы один из этих игроков — { $quality }: { $seats }.
    }
trait-assumes = перенимает чужую роль
