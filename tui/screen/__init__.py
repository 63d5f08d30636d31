"""The full-screen app, built on Textual."""
