"""Each command's work, as data in and data out. The command line and the Studio are fronts on this."""
