"""Which commands a seat has had answered, so that a repeat has no second effect."""

from typing import Final

from demon_protocol.limits import REMEMBERED_COMMANDS
from demon_server.table.state import CommandId, Receipt, Seat

#: Each page load is an instance, and only a live one resends.
_REMEMBERED_INSTANCES: Final = 8
_NONE_YET: Final = Receipt(0, 0)
_ALL_BITS: Final[int] = 2**REMEMBERED_COMMANDS - 1


def highest(seat: Seat, instance: str) -> int:
    return seat.receipts.get(instance, _NONE_YET).highest


def was_accepted(seat: Seat, command_id: CommandId) -> bool:
    """For a number that is not above the instance's highest."""
    receipt = seat.receipts.get(command_id.instance, _NONE_YET)
    return bool(receipt.accepted >> min(receipt.highest - command_id.n, REMEMBERED_COMMANDS) & 1)


def record(seat: Seat, command_id: CommandId, *, accepted: bool) -> None:
    receipts, instance = seat.receipts, command_id.instance
    receipt = receipts.get(instance)
    if receipt is None or len(receipts) > 1:
        # The instance that was last heard from goes last, and the first is forgotten.
        receipt = receipts[instance] = receipts.pop(instance, Receipt(0, 0))
        if len(receipts) > _REMEMBERED_INSTANCES:
            del receipts[next(iter(receipts))]
    bits = receipt.accepted << min(command_id.n - receipt.highest, REMEMBERED_COMMANDS)
    receipt.highest, receipt.accepted = command_id.n, bits & _ALL_BITS | accepted
