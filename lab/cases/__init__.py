"""The cases behind ../recordings. Each result must follow from its snapshot, however ties are broken."""

from case import Drain, Rollout
from cases import budgets, controllers, filters, rollouts, scheduling, timing

CASES: dict[str, Drain | Rollout] = {
    **filters.CASES,
    **budgets.CASES,
    **controllers.CASES,
    **scheduling.CASES,
    **timing.CASES,
    **rollouts.CASES,
}
