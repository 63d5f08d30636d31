"""The questions that the app asks."""
