"""Environments for reinforcement learning: PettingZoo's for races, and Gymnasium's for solo games.

Nothing else imports this package, since it needs the `training` extra.
"""

try:
    import gymnasium

    from demon_server.training.race import RaceEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"Training needs {error.name}, which is not installed. To get it, run this in the game's "
        'source folder: pip install --prefer-binary ".[training]"',
        name=error.name,
    ) from None

from demon_server.training.policy import as_bot
from demon_server.training.solo import SoloEnv

__all__ = ["RaceEnv", "SoloEnv", "as_bot"]

gymnasium.register("RacingDemonSolo-v0", "demon_server.training:SoloEnv")
