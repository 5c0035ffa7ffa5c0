"""A design and the changes to it. It knows no HTTP and no HTML."""
