"""What a case is: a cluster, and one thing done to it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from build import Object

# Done once the pods run, before the snapshot: an object to create, or kubectl's arguments.
Step = Object | str


@dataclass(frozen=True)
class Drain:
    """Runs `kubectl drain` with `args`."""

    about: str
    objects: Sequence[Object]
    args: str
    _: KW_ONLY
    startup: int = 2
    shutdown: int = 1
    then: Sequence[Step] = ()
    # Seconds of back-off to wait out before the Pending pods are counted.
    back_off: int = 0
    # The app whose first pod is deleted just before the snapshot.
    terminating: str | None = None


@dataclass(frozen=True)
class Rollout:
    """Rolls the last of `objects` to image `tag`, with `spec` merged into its spec and `container` into its container."""

    about: str
    objects: Sequence[Object]
    _: KW_ONLY
    tag: str = "2.0"
    spec: Object = field(default_factory=dict)
    container: Object = field(default_factory=dict)
    startup: int = 2
    shutdown: int = 1
    then: Sequence[Step] = ()
    # Seconds of back-off to wait out before the rollout counts as stalled.
    back_off: int = 0
    undo_at: int | None = None
    # For the tag `crashing`. A crash loop never settles, so it is watched for `watch` seconds.
    crash_after: int | None = None
    watch: int = 35
