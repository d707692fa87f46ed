"""Seeded random clusters with little room to spare. Unlike the other cases, these can end in more than one way."""

import random

from build import (
    HOST,
    ZONE,
    Object,
    apart_from,
    daemonset,
    deployment,
    node,
    pdb,
    priority_class,
    spread,
    statefulset,
)
from case import Drain
from cases.common import DS


def tight_case(seed: int) -> Drain:
    """Nodes of mixed sizes, 70 to 90% full. The order of the draws is part of each seed's meaning."""
    dice = random.Random(seed)
    sizes = [dice.choice([2, 4, 4, 8]) for _ in range(dice.randint(5, 8))]
    objects = [
        node(f"node-{n}", cpu=str(cpu), memory=f"{cpu * 4}Gi", zone="abc"[n % 3], labels={"pool": "xy"[n % 2]})
        for n, cpu in enumerate(sizes, 1)
    ]
    objects += [daemonset("agent"), priority_class("high", 1000)]
    left, apps = sum(sizes) * 1000 * dice.uniform(0.7, 0.9), 0
    while left > 0:
        name, replicas, cpu = f"app-{apps}", dice.randint(1, 5), dice.choice([100, 250, 500, 500, 1000, 1500])
        rule = placement_rule(dice, name)
        replicas = min(replicas, 3) if "affinity" in rule else replicas
        make = dice.choice([deployment, deployment, deployment, statefulset])
        memory = f"{dice.choice([256, 512, 1024, 2048])}Mi"
        objects.append(make(name, replicas=replicas, cpu=f"{cpu}m", memory=memory, **rule))
        budgets: list[Object] = [{}, {"maxUnavailable": 1}, {"maxUnavailable": 1}, {"minAvailable": "50%"}]
        if replicas > 1 and (budget := dice.choice(budgets)):
            objects.append(pdb(name, **budget))
        left, apps = left - replicas * cpu, apps + 1
    targets = " ".join(f"node-{n}" for n in dice.sample(range(1, len(sizes) + 1), dice.choice([1, 1, 1, 2])))
    return Drain(f"Tight random cluster {seed}.", objects, f"{targets} {DS} --timeout=23s")


def placement_rule(dice: random.Random, name: str) -> Object:
    rules: list[Object] = [
        {},
        {},
        {},
        {},
        {"affinity": apart_from(name)},
        {"affinity": apart_from(name, ZONE)},
        {"nodeSelector": {"pool": dice.choice("xy")}},
        {"topologySpreadConstraints": spread(name)},
        {"topologySpreadConstraints": spread(name, HOST, whenUnsatisfiable="ScheduleAnyway")},
        {"priorityClassName": "high"},
    ]
    return dice.choice(rules)
