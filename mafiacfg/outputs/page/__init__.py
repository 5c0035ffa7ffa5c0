"""table.html: one file that sets up a game on a phone, offline."""
