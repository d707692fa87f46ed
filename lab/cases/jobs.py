"""A Job's podFailurePolicy and its limits per index. A stopped pod exits with 143."""

from build import Object, deployment, job, nodes, pdb, quota, sized
from case import Drain
from cases.common import DS, FIRST

DISRUPTION = {"onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}


def rules(*rules: Object, **spec: int) -> Object:
    return {"podFailurePolicy": {"rules": list(rules)}, **spec}


def on_exit(action: str, operator: str, *values: int) -> Object:
    return {"action": action, "onExitCodes": {"operator": operator, "values": list(values)}}


def indexed(completions: int, per_index: int, **spec: int) -> Object:
    return {"completionMode": "Indexed", "completions": completions, "backoffLimitPerIndex": per_index, **spec}


CASES = {
    "job-exit-code-first": Drain(
        "The first rule that matches wins, so the exit code fails the Job before a disruption can be ignored; that frees its quota.",
        [
            *nodes(2),
            job("batch", [1, 2], rules(on_exit("FailJob", "NotIn", 75), {"action": "Ignore", **DISRUPTION}), cpu="1"),
            deployment("web", [1], cpu="1"),
        ],
        FIRST,
        then=[quota({"requests.cpu": "1"})],
        back_off=20,
    ),
    "job-exit-code-ignored": Drain(
        "A rule on the exit code also matches after a plain delete, and one on another code does not.",
        [
            *sized("4", "2"),
            job(
                "batch",
                [1],
                rules(on_exit("FailJob", "In", 42), on_exit("Ignore", "In", 137, 143), backoffLimit=0),
                cpu="3",
            ),
        ],
        f"{FIRST} --disable-eviction",
        back_off=12,
    ),
    "job-index-fails-alone": Drain(
        "The evicted index is not retried, and with no index left to start, nothing takes its place.",
        [*sized("4", "4"), job("batch", [1, 2], indexed(2, 0), cpu="3")],
        FIRST,
        back_off=12,
    ),
    "job-index-gives-way": Drain(
        "FailIndex gives up the evicted index, and the next index starts at once, which satisfies the budget.",
        [
            *nodes(3),
            job("batch", [1, 2], {**indexed(6, 3), **rules({"action": "FailIndex", **DISRUPTION})}),
            pdb("batch", minAvailable=1),
        ],
        f"node-1 node-2 {DS} --timeout=43s",
    ),
    "job-index-limit": Drain(
        "The second failed index is one more than maxFailedIndexes, so the last pod is deleted, which makes room.",
        [
            *sized("10", "4"),
            job("batch", [1, 1, 2], indexed(3, 0, maxFailedIndexes=1), cpu="3"),
            deployment("web", [1], cpu="2"),
        ],
        FIRST,
        back_off=10,
    ),
    "job-index-backs-off-alone": Drain(
        "Each index has a back-off of its own, so the second eviction waits no longer than the first.",
        [*nodes(4), job("batch", [1, 2, 3], indexed(3, 1)), pdb("batch", minAvailable=2)],
        f"node-1 node-2 node-3 {DS} --timeout=63s",
        back_off=12,
    ),
    "job-refused-by-quota": Drain(
        "The Job survives the eviction, but a lowered quota refuses its next pod, so the budget holds the other.",
        [
            *nodes(3),
            job("batch", [1, 2], rules({"action": "Ignore", **DISRUPTION}), cpu="1"),
            pdb("batch", minAvailable=1),
        ],
        f"node-1 node-2 {DS} --timeout=23s",
        then=[quota({"requests.cpu": "1"})],
    ),
}
