mark-due = 有效果待生效
trait-delayed = 效果延迟生效
