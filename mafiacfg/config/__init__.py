"""`engine.json`: the compiled variant, written and read back."""

from mafiacfg.config.codec import config_bytes, rules_hash, to_config
from mafiacfg.config.reading import read_config

__all__ = ["config_bytes", "read_config", "rules_hash", "to_config"]
