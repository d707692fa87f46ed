"""The cases behind ../recordings. Each result must follow from its snapshot, however ties are broken."""

from case import Drain, Rollout
from cases import (
    admission,
    budgets,
    controllers,
    filters,
    jobs,
    replacements,
    rollouts,
    scheduling,
    services,
    storage,
    timing,
    webhooks,
)

CASES: dict[str, Drain | Rollout] = {
    **filters.CASES,
    **budgets.CASES,
    **controllers.CASES,
    **scheduling.CASES,
    **timing.CASES,
    **rollouts.CASES,
    **admission.CASES,
    **webhooks.CASES,
    **services.CASES,
    **replacements.CASES,
    **storage.CASES,
    **jobs.CASES,
}
