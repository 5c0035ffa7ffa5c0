"""What people read, in each language: the catalogues, rules read back, prompts and stories."""
