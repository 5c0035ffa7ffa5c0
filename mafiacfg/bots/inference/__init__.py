"""What a seat makes of the others: the theft as a hidden Markov chain, weighed by what was seen and said."""
