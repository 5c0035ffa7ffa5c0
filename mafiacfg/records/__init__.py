"""Game records: reading them, playing them back, and telling what happened."""

from mafiacfg.records.reading import Entry, read_records
from mafiacfg.records.replay import Referee, Replay, judge_record
from mafiacfg.records.story import tell_story

__all__ = ["Entry", "Referee", "Replay", "judge_record", "read_records", "tell_story"]
