"""The engines as processes: the search worker, its client, and both ends of UCI."""
