"""Questions about a variant: its holes, its balance, how it differs from another, and how it played."""
