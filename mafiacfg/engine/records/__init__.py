"""Game records: reading them, playing them back, and telling what happened."""

from mafiacfg.engine.records.reading import Entry, read_records
from mafiacfg.engine.records.replay import Referee, Replay, judge_record
from mafiacfg.engine.records.telling import tell_story

__all__ = ["Entry", "Referee", "Replay", "judge_record", "read_records", "tell_story"]
