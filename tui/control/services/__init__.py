"""What runs in the background for every tab: tasks, the opponent and timers."""
