mark-due = در انتظار اثر
trait-delayed = اثر دیرهنگام دارد
