"""Bots that testify and reason. Each gets its seat's view, the legal moves and what was said, and no more."""

from mafiacfg.bots.belief import Beliefs
from mafiacfg.bots.bot import Bot
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.evidence import true_claims
from mafiacfg.bots.habits import Habits

__all__ = ["Beliefs", "Bot", "Claim", "Habits", "true_claims"]
