"""What the operator can see of a running server: its log and its metrics."""
