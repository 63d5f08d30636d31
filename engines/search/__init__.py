"""The computer's thinking. A search only suggests; the rules decide."""
