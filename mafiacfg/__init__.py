"""A compiler for variants of Mafia de Cuba."""
