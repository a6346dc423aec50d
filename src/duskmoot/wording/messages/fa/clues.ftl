hinted =
    { $seats_count ->
        [0] هیچ‌کس دیگری { $quality } نیست.
       *[other] از میان { $seats } دست‌کم یک نفر { $quality } است.
    }
trait-assumes = نقش دیگری را به دست می‌گیرد
