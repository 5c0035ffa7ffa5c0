"""Game records: reading them, playing them back, and telling what happened."""

from typing import TYPE_CHECKING, Any

from mafiacfg.engine.records.reading import WrittenRecord, read_records
from mafiacfg.engine.records.replay import Referee, Replay, judge_record

if TYPE_CHECKING:
    from mafiacfg.engine.records.telling import tell_story

__all__ = ["Referee", "Replay", "WrittenRecord", "judge_record", "read_records", "tell_story"]


def __getattr__(name: str) -> Any:
    """`check` plays examples, and should not pay for the wording unless one fails."""
    if name != "tell_story":
        raise AttributeError(name)
    from mafiacfg.engine.records.telling import tell_story

    return tell_story
