"""What is made from a variant: print, the phone page, traces, and games for other programs."""
