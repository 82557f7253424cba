"""Which commands a seat has had answered, so that a repeat has no second effect."""

from typing import Final

from demon_protocol.limits import REMEMBERED_COMMANDS
from demon_server.table.state import CommandId, Receipt, Seat

#: Each page load is an instance, and only a live one resends.
_REMEMBERED_INSTANCES: Final = 8
_NONE_YET: Final = Receipt(0, 0)


def highest(seat: Seat, instance: str) -> int:
    return seat.receipts.get(instance, _NONE_YET).highest


def was_accepted(seat: Seat, command_id: CommandId) -> bool:
    """For a number that is not above the instance's highest."""
    top, accepted = seat.receipts.get(command_id.instance, _NONE_YET)
    return bool(accepted >> min(top - command_id.n, REMEMBERED_COMMANDS) & 1)


def record(seat: Seat, command_id: CommandId, *, accepted: bool) -> None:
    top, earlier = seat.receipts.pop(command_id.instance, _NONE_YET)
    bits = earlier << min(command_id.n - top, REMEMBERED_COMMANDS) | accepted
    seat.receipts[command_id.instance] = Receipt(command_id.n, bits % 2**REMEMBERED_COMMANDS)
    if len(seat.receipts) > _REMEMBERED_INSTANCES:
        del seat.receipts[next(iter(seat.receipts))]
