"""The expressions of the rule language: their words, types, parsing and arithmetic."""
