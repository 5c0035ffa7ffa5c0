"""What is said of a variant, for print and the phone page alike."""
