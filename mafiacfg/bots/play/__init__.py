"""How a bot picks its moves."""
