"""A variant as frozen data: flat, with `extends` resolved and conditions parsed.

`engine.json` is this model written as JSON, field for field.
"""
