"""Rollouts, good and bad, and their undoing."""

from build import apart_from, daemonset, deployment, node, nodes, pdb, rolling, statefulset, template
from case import Rollout
from cases.common import FRONT, PARALLEL

SPECIAL = node("node-1", taints=[{"key": "dedicated", "effect": "NoSchedule"}])
TOLERANT = [{"key": "dedicated", "operator": "Exists"}]

CASES = {
    # DaemonSets
    "ds-default": Rollout("One node at a time.", [*nodes(5), daemonset("agent")]),
    "ds-percent": Rollout(
        "25% of 10 nodes rounds up to 3.",
        [*nodes(10), daemonset("agent", rolling("updateStrategy", maxUnavailable="25%"))],
    ),
    "ds-surge": Rollout(
        "The new pod is ready before the old one goes.",
        [*nodes(5), daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=2))],
    ),
    "ds-surge-host-port": Rollout(
        "The surged pod cannot share the port.",
        [*nodes(3), daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=1), host_port=9100)],
    ),
    "ds-surge-no-room": Rollout(
        "The surged pod does not fit beside the old one.",
        [*nodes(3), daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=1), cpu="3")],
    ),
    "ds-min-ready": Rollout(
        "minReadySeconds holds each step.", [*nodes(3), daemonset("agent", {"minReadySeconds": 5})]
    ),
    "ds-broken": Rollout(
        "A bad image stalls at maxUnavailable nodes.",
        [*nodes(6), daemonset("agent", rolling("updateStrategy", maxUnavailable=2))],
        tag="broken",
    ),
    "ds-repair": Rollout(
        "Old pods that are already down are all replaced at once.", [*nodes(4), daemonset("agent", tag="broken")]
    ),
    "ds-dead-node": Rollout(
        "A dead node uses up the budget of one.",
        [*nodes(3), node("node-4", dead=True), daemonset("agent", tolerations=[{"operator": "Exists"}])],
    ),
    "ds-on-delete": Rollout(
        "Nothing moves until a pod is deleted.",
        [*nodes(3), daemonset("agent", {"updateStrategy": {"type": "OnDelete"}})],
    ),
    "ds-both-set": Rollout(
        "The API refuses maxSurge together with maxUnavailable.",
        [*nodes(2), daemonset("agent")],
        spec=rolling("updateStrategy", maxUnavailable=1, maxSurge=1),
    ),
    "ds-both-zero": Rollout(
        "The API refuses both at zero.",
        [*nodes(2), daemonset("agent")],
        spec=rolling("updateStrategy", maxUnavailable=0, maxSurge=0),
    ),
    "ds-eligible-nodes": Rollout(
        "A cordoned node takes part; a tainted one does not.",
        [
            *nodes(2),
            node("node-3", cordoned=True),
            node("node-4", taints=[{"key": "dedicated", "effect": "NoSchedule"}]),
            daemonset("agent"),
        ],
    ),
    "ds-surge-percent": Rollout(
        "A surge of 25% of 10 nodes rounds up to 3.",
        [*nodes(10), daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge="25%"))],
    ),
    "ds-surge-broken": Rollout(
        "With surge a bad image takes no node's agent down.",
        [*nodes(5), daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=2))],
        tag="broken",
    ),
    "ds-surge-min-ready": Rollout(
        "The old pod stays until the new one has been ready for minReadySeconds.",
        [
            *nodes(3),
            daemonset("agent", {"minReadySeconds": 4, **rolling("updateStrategy", maxUnavailable=0, maxSurge=1)}),
        ],
    ),
    "ds-surge-dead-node": Rollout(
        "With surge a dead node does not hold up the others, though the rollout never ends.",
        [
            *nodes(3),
            node("node-4", dead=True),
            daemonset(
                "agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=1), tolerations=[{"operator": "Exists"}]
            ),
        ],
    ),
    "ds-dead-node-untolerated": Rollout(
        "A dead node should run no pod, but the one stuck terminating there still uses up the budget of one.",
        [*nodes(3), node("node-4", dead=True), daemonset("agent")],
    ),
    "ds-dead-node-spare-budget": Rollout(
        "With a budget of two the live nodes go one at a time, and the status forgets the dead one.",
        [*nodes(3), node("node-4", dead=True), daemonset("agent", rolling("updateStrategy", maxUnavailable=2))],
        startup=4,
    ),
    "ds-surge-drops-node": Rollout(
        "A surge deletes the old pod of a node that the new template no longer tolerates.",
        [
            SPECIAL,
            node("node-2"),
            node("node-3"),
            daemonset("agent", rolling("updateStrategy", maxUnavailable=0, maxSurge=1), tolerations=TOLERANT),
        ],
        spec={"template": template("agent")},
        startup=4,
    ),
    # Deployments and StatefulSets
    "deploy-scaled-too": Rollout(
        "A change of template and replicas together scales the old ReplicaSet first.",
        [*nodes(3), deployment("web", replicas=4)],
        spec={"replicas": 8},
        startup=5,
    ),
    "deploy-default": Rollout(
        "25% of 10: surge rounds up to 3, unavailable down to 2.", [*nodes(3), deployment("web", replicas=10)]
    ),
    "deploy-recreate": Rollout(
        "All old pods go before any new one starts.",
        [*nodes(2), deployment("web", replicas=4, spec={"strategy": {"type": "Recreate"}})],
        shutdown=4,
    ),
    "deploy-broken": Rollout(
        "A bad image stalls with most replicas still serving.",
        [*nodes(3), deployment("web", replicas=10)],
        tag="broken",
    ),
    "deploy-anti-affinity": Rollout(
        "The surge pod has no node, and no old pod may go.",
        [*nodes(3), deployment("web", replicas=3, affinity=apart_from("web"))],
    ),
    "sts-default": Rollout("Highest ordinal first, one at a time.", [*nodes(3), statefulset("db", replicas=4)]),
    "sts-partition": Rollout(
        "Only ordinals from the partition up are replaced.",
        [*nodes(3), statefulset("db", replicas=4, spec=rolling("updateStrategy", partition=2))],
    ),
    "sts-broken": Rollout(
        "A bad image stops at the first pod.", [*nodes(3), statefulset("db", replicas=3)], tag="broken"
    ),
    "deploy-no-surge": Rollout(
        "With maxSurge 0 an old pod goes first; a disruption budget has no say.",
        [
            *nodes(2),
            pdb("web", maxUnavailable=0),
            deployment("web", replicas=4, spec=rolling("strategy", maxSurge=0, maxUnavailable=1)),
        ],
        startup=3,
    ),
    "deploy-full-cluster": Rollout(
        "With no spare room each new pod waits for an old one to finish terminating.",
        [*nodes(2), deployment("web", replicas=4, cpu="2")],
        shutdown=3,
    ),
    "deploy-progress-deadline": Rollout(
        "The deadline passes, and nothing rolls back.",
        [*nodes(2), deployment("web", replicas=4, spec={"progressDeadlineSeconds": 3})],
        tag="broken",
    ),
    "deploy-past-deadline": Rollout(
        "A slow start overruns the deadline, and the controller still finishes.",
        [*nodes(2), deployment("web", replicas=2, spec={"progressDeadlineSeconds": 3})],
        startup=7,
    ),
    "deploy-selector-changed": Rollout(
        "The API refuses a changed selector.",
        [*nodes(2), deployment("web", replicas=2, labels=FRONT)],
        spec={"selector": {"matchLabels": {"app": "web", **FRONT}}},
    ),
    "deploy-env-only": Rollout(
        "A change of one environment value rolls every pod.",
        [*nodes(2), deployment("web", replicas=3, container={"env": [{"name": "LOG_LEVEL", "value": "info"}]})],
        tag="1.0",
        container={"env": [{"name": "LOG_LEVEL", "value": "debug"}]},
    ),
    "deploy-unchanged": Rollout(
        "The manifest that made the live object, without its defaults, rolls nothing.",
        [*nodes(2), deployment("web", replicas=3)],
        tag="1.0",
    ),
    "sts-parallel": Rollout(
        "Parallel still updates one pod at a time, and maxUnavailable is dropped.",
        [*nodes(3), statefulset("db", replicas=4, spec={**PARALLEL, **rolling("updateStrategy", maxUnavailable=2)})],
    ),
    "sts-parallel-min-ready": Rollout(
        "Parallel honours minReadySeconds between pods.",
        [*nodes(3), statefulset("db", replicas=3, spec={**PARALLEL, "minReadySeconds": 4})],
    ),
    # Undo
    "ds-undo-broken": Rollout(
        "Undo replaces only the broken pods, all at once.",
        [*nodes(6), daemonset("agent", rolling("updateStrategy", maxUnavailable=2))],
        tag="broken",
        undo_at=8,
    ),
    "ds-undo-midway": Rollout(
        "Undone while the third pod starts, a healthy rollout goes back one node at a time.",
        [*nodes(5), daemonset("agent")],
        startup=4,
        undo_at=13,
    ),
    "deploy-undo-broken": Rollout(
        "Undo scales the old ReplicaSet back up.", [*nodes(3), deployment("web", replicas=10)], tag="broken", undo_at=8
    ),
    "sts-undo-ordered": Rollout(
        "OrderedReady waits for the broken pod, so undo does not recover.",
        [*nodes(3), statefulset("db", replicas=3)],
        tag="broken",
        undo_at=8,
    ),
    "sts-undo-parallel": Rollout(
        "Parallel replaces the broken pod.",
        [*nodes(3), statefulset("db", replicas=3, spec=PARALLEL)],
        tag="broken",
        undo_at=8,
    ),
    "deploy-undo-midway": Rollout(
        "Undone in its second wave, a healthy Deployment drops the unready new pods first.",
        [*nodes(2), deployment("web", replicas=4, spec=rolling("strategy", maxSurge=1, maxUnavailable=0))],
        startup=6,
        undo_at=9,
    ),
    # A crash after ready
    "ds-surge-crash-caught": Rollout(
        "With surge and minReadySeconds, a crashing version takes no node's agent down.",
        [
            *nodes(3),
            daemonset("agent", {"minReadySeconds": 8, **rolling("updateStrategy", maxUnavailable=0, maxSurge=1)}),
        ],
        tag="crashing",
        crash_after=4,
    ),
    "ds-crash-caught": Rollout(
        "The crash comes within minReadySeconds, so only one node is hit.",
        [*nodes(4), daemonset("agent", {"minReadySeconds": 8})],
        tag="crashing",
        crash_after=4,
    ),
    "ds-crash-missed": Rollout(
        "The crash comes after minReadySeconds: the rollout succeeds, and then every node's agent is down.",
        [*nodes(3), daemonset("agent", {"minReadySeconds": 2})],
        tag="crashing",
        crash_after=16,
        watch=55,
    ),
    "deploy-crash-caught": Rollout(
        "New pods that never last minReadySeconds leave the rest of the old ones in place.",
        [*nodes(2), deployment("web", replicas=4, spec={"minReadySeconds": 8})],
        tag="crashing",
        crash_after=4,
    ),
}
