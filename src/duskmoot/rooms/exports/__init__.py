"""A room in other forms: texts for a forum, and a calendar."""
