"""Everything that people look at: the sheet, the cards, the stickers and the phone page."""
