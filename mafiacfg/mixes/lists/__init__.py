"""Lists of mixes as hosts keep them: pasted charts, and spreadsheets."""
