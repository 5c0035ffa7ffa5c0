"""A variant for other programs: conformance traces, and an OpenSpiel game."""
