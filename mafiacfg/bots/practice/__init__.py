"""How the bots learn a variant's rules, by trying moves in the engine."""
