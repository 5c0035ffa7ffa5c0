"""Adding up games that were played: standings, and how each mix and role did."""
