"""What differs between two variants, in the terms of the game."""
