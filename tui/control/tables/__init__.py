"""Playing at a table. None of it is imported until it is needed, so that the app starts sooner."""
