"""The forms: what each asks, and what comes of its entries."""
