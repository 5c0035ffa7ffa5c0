"""table.html: one file that sets up a game on a phone, offline."""

from mafiacfg.outputs.page.document import page_bytes

__all__ = ["page_bytes"]
