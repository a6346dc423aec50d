"""What a game leaves behind: explanations, and a record to replay, check, share and script."""

from duskmoot.records.explanations import ExplainedPhase, Explanation, explain
from duskmoot.records.fairness import DealCheck, check_deal
from duskmoot.records.files import load_record, read_record, write_record
from duskmoot.records.record import Record, RecordError
from duskmoot.records.recording import record_game
from duskmoot.records.replays import Replay, replay
from duskmoot.records.scripting import phase_script

__all__ = [
    "DealCheck",
    "ExplainedPhase",
    "Explanation",
    "Record",
    "RecordError",
    "Replay",
    "check_deal",
    "explain",
    "load_record",
    "phase_script",
    "read_record",
    "record_game",
    "replay",
    "write_record",
]
