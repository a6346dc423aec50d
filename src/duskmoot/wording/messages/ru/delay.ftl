mark-due = ждёт последствий
trait-delayed = действует с задержкой
