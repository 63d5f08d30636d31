"""The scripts that learn the kernels' weights and margins from Parlour's own games."""
