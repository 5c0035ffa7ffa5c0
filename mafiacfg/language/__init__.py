"""The rule language. Each word, effect and event is declared here once, and all else derives from that."""
