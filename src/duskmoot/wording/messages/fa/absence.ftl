mark-absent = غایب
mark-away = بیرون از خانه
trait-lodges = شب را در خانهٔ دیگری می‌ماند
