"""The scripts that learn the evaluations' weights from Parlour's own games."""
