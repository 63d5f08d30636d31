"""The Universal Chess Interface: Parlour as an engine, and other engines as its opponents."""
