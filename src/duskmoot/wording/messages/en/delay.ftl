mark-due = awaiting an effect
trait-delayed = has a delayed effect
