"""From the bytes of a file to plain data that remembers where each value stood."""
