"""One package for each screen: its Python, templates, style and scripts."""
