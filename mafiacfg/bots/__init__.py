"""Bots that testify and reason. Each gets its seat's view, the legal moves and what was said, and no more."""

from mafiacfg.bots.bot import Bot
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.habits import Habits
from mafiacfg.bots.inference.belief import Beliefs
from mafiacfg.bots.inference.evidence import true_claims

__all__ = ["Beliefs", "Bot", "Claim", "Habits", "true_claims"]
