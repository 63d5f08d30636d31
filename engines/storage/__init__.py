"""Games on disk: the saves folder, autosave, and writing that destroys nothing."""
