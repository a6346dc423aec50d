"""The steps that a phase is made of, and the flow that plans them."""
