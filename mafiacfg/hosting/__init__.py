"""A game among people: who sits where, who holds the phone, and what each may see. No HTTP, no HTML."""
