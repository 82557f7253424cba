"""Log lines on standard error, with their fields, for people or for programs."""

import json
import logging
from datetime import UTC, datetime
from typing import Final, Literal, TypeAlias

LogFormat: TypeAlias = Literal["text", "json"]

_NOT_FIELDS: Final = frozenset(vars(logging.makeLogRecord({}))) | {"message", "asctime"}


class _Formatter(logging.Formatter):
    def __init__(self, log_format: LogFormat) -> None:
        super().__init__()
        self._log_format = log_format

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {key: value for key, value in vars(record).items() if key not in _NOT_FIELDS}
        trace = self.formatException(record.exc_info) if record.exc_info else None
        level, message = record.levelname.lower(), record.getMessage()
        if self._log_format == "json":
            line = {"time": time, "level": level, "pid": record.process, "message": message}
            return json.dumps(line | fields | ({"trace": trace} if trace else {}), default=str)
        words = [f"{key}={json.dumps(value, default=str)}" for key, value in fields.items()]
        return " ".join([time, level, message, *words]) + (f"\n{trace}" if trace else "")


def start_logging(log_format: LogFormat | None) -> None:
    """Without a format, as for someone who is only playing, nothing but trouble is logged."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(log_format or "text"))
    logging.basicConfig(handlers=[handler])
    if log_format:
        logging.getLogger("demon_server").setLevel(logging.INFO)
