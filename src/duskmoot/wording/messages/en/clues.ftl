hinted =
    { $seats_count ->
        [0] Nobody else is { $quality }.
       *[other] At least one of { $seats } is { $quality }.
    }
trait-assumes = takes over another’s role
