"""Tips, analysis, reviews, and trying a mistake again."""
