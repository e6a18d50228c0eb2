"""The coach on screen: hints at the table, and the review of a round."""
