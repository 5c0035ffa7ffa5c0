"""What every other package uses: diagnostics, errors, limits, text, and running long work."""
