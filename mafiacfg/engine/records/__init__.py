"""Game records: reading them, playing them back, and telling what happened."""

from mafiacfg.engine.records.replay import Referee, Replay, judge_record

__all__ = ["Referee", "Replay", "judge_record"]
