"""The basic endings of chess: the course, its starts, and the referee of a drill."""
