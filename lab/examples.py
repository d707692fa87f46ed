#!/usr/bin/env python3
"""Writes the page's example clusters to public/examples. They are made up."""

import argparse
import sys
from pathlib import Path

from build import ZONE, Object, apart_from, spread
from dump import App, Dump

FOLDER = Path(__file__).parent.parent / "public" / "examples"
CLUSTER_CRITICAL = {"priorityClassName": "system-cluster-critical"}
NODE_AGENT = {"priorityClassName": "system-node-critical", "tolerations": [{"operator": "Exists"}]}
HOST_AGENT = {**NODE_AGENT, "hostNetwork": True}

COREDNS = App(
    "kube-system/coredns",
    "coredns/coredns:1.12.1",
    100,
    70,
    startup=3,
    probe=8181,
    labels={"k8s-app": "kube-dns"},
    spec=CLUSTER_CRITICAL,
)
KUBE_PROXY = App(
    "kube-system/kube-proxy",
    "kubernetes/kube-proxy:v1.34.3",
    100,
    64,
    startup=2,
    probe=None,
    labels={"k8s-app": "kube-proxy"},
    spec=HOST_AGENT,
)
CALICO = App(
    "kube-system/calico-node",
    "calico/node:v3.30.3",
    250,
    256,
    startup=14,
    probe=9099,
    labels={"k8s-app": "calico-node"},
    spec=HOST_AGENT,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    check = parser.parse_args().check
    for example in (shop, deadlock, edge, cloud, webhook):
        dump, path = Dump(example.__name__), FOLDER / f"{example.__name__}.yaml"
        example(dump)
        if not check:
            path.write_text(dump.yaml())
        elif path.read_text() != dump.yaml():
            sys.exit(f"{path} is out of date: run lab/examples.py")


def shop(dump: Dump) -> None:
    """Six nodes in three zones, each with a story.

    a1: a bare pod and a cache block it; with the flags, storefront leaves one pod at a time and the cache is briefly down.
    a2: drains cleanly.  b1: its database fits nowhere else in its zone.  b2: a broker that moves within its zone.
    c1: a Job that one eviction fails.  c2: only the mesh's scratch volumes block it.
    """
    a1, a2, b1, b2, c1, c2 = nodes = [f"worker-{zone}{n}" for zone in "abc" for n in (1, 2)]
    for node in nodes:
        dump.node(node, 3920, 14_800, {ZONE: f"eu-west-1{node[-2]}", "node.kubernetes.io/instance-type": "m6i.xlarge"})

    dump.daemonset(
        App(
            "kube-system/cilium",
            "cilium/cilium:v1.18.2",
            100,
            300,
            startup=18,
            probe=9879,
            labels={"k8s-app": "cilium"},
            spec=HOST_AGENT,
        ),
        2,
    )
    dump.daemonset(
        App(
            "kube-system/ebs-csi-node",
            "ebs-csi-driver/aws-ebs-csi-driver:v1.50.0",
            30,
            120,
            startup=4,
            probe=9808,
            spec=NODE_AGENT,
        ),
        "10%",
    )
    dump.daemonset(
        App(
            "monitoring/node-exporter",
            "prometheus/node-exporter:v1.9.1",
            50,
            64,
            startup=3,
            probe=9100,
            container={"ports": [{"containerPort": 9100, "hostPort": 9100}]},
            spec=HOST_AGENT,
        )
    )
    dump.daemonset(
        App(
            "logging/fluent-bit",
            "fluent/fluent-bit:latest",
            0,
            0,
            startup=6,
            probe=None,
            spec={"volumes": [{"name": "logs", "hostPath": {"path": "/var/log"}}]},
        )
    )

    ingress = App("ingress/traefik", "traefik:v3.5.3", 200, 256, startup=8, spec={"affinity": apart_from("traefik")})
    istiod = App("istio-system/istiod", "istio/pilot:1.27.3", 250, 1024, startup=6)
    for app, on in ((COREDNS, [a2, c2]), (ingress, [a2, b2, c2]), (istiod, [b2, c1])):
        dump.deployment(app, on)
        dump.budget(app, maxUnavailable=1)
    dump.deployment(
        App(
            "kube-system/metrics-server",
            "metrics-server/metrics-server:v0.8.0",
            100,
            200,
            startup=21,
            probe=10250,
            spec=CLUSTER_CRITICAL,
        ),
        [a2, b1],
    )

    storefront = App(
        "shop/storefront",
        "registry.example/shop/storefront:4.18.2",
        400,
        768,
        startup=22,
        mesh=True,
        container={"lifecycle": {"preStop": {"sleep": {"seconds": 5}}}},
        spec={"topologySpreadConstraints": spread("storefront", whenUnsatisfiable="ScheduleAnyway")},
    )
    dump.deployment(storefront, [a1, a1, a1, b2, b2, c1, c2])
    dump.budget(storefront, maxUnavailable=1)
    dump.autoscaler(storefront, 4, 12)
    checkout = App(
        "shop/checkout",
        "registry.example/shop/checkout:2.7.0",
        300,
        1024,
        startup=34,
        mesh=True,
        spec={"affinity": apart_from("checkout")},
    )
    dump.deployment(checkout, [a1, b2, c1])
    dump.budget(checkout, minAvailable=2)
    dump.deployment(
        App("shop/catalog", "registry.example/shop/catalog:1.31.4", 200, 512, startup=11, mesh=True), [a1, b1, c2, c2]
    )
    dump.deployment(App("shop/mailer", "registry.example/shop/mailer:1.9.0", 100, 256, startup=4), [a2, a2, c1])
    dump.deployment(
        App("shop/cart-cache", "valkey/valkey:8.1.4", 200, 2048, startup=9, probe=6379, spec=scratch("data")), [a1]
    )
    dump.bare_pod(App("shop/debug", "busybox:1.37", 0, 0, startup=2, probe=None, labels={"run": "debug"}), a1)

    dump.statefulset(
        App(
            "shop/orders-db",
            "postgres:17.6",
            2000,
            8192,
            startup=26,
            probe=5432,
            spec={"terminationGracePeriodSeconds": 60},
        ),
        [b1],
        "200Gi",
        "gp3",
    )
    broker = App(
        "shop/rabbitmq", "rabbitmq:4.1.4", 300, 1024, startup=28, probe=5672, spec={"affinity": apart_from("rabbitmq")}
    )
    dump.statefulset(broker, [a2, b2, c1], "20Gi", "gp3")
    dump.budget(broker, maxUnavailable=1)
    dump.job(
        App("shop/sales-report", "registry.example/shop/reports:3.2.1", 500, 1536, startup=3, probe=None),
        c1,
        backoff_limit=0,
    )
    dump.job(
        App("shop/migrate-4-18", "registry.example/shop/storefront:4.18.2", 100, 256, startup=40, probe=None),
        a2,
        backoff_limit=3,
        done=True,
    )


def deadlock(dump: Dump) -> None:
    """Three full nodes: the first api pod's replacement has no room, so its budget never lets the second go."""
    one, two, three = nodes = [f"node-{n}" for n in (1, 2, 3)]
    for node in nodes:
        dump.node(node, 3920, 14_800, {})
    dump.daemonset(CALICO)
    dump.daemonset(KUBE_PROXY)
    dump.deployment(COREDNS, [two, three])
    api = App("payments/api", "registry.example/payments/api:7.3.1", 1500, 3072, startup=25)
    dump.deployment(api, nodes * 2)
    dump.budget(api, maxUnavailable=1)
    dump.deployment(
        App("payments/webhooks", "registry.example/payments/webhooks:2.0.6", 100, 256, startup=6), [one, two]
    )
    dump.deployment(
        App("payments/ledger", "registry.example/payments/ledger:5.12.0", 100, 512, startup=12), [one, three]
    )


def edge(dump: Dump) -> None:
    """One box in a shop's back room, managed by Palette: nothing that is evicted has anywhere to go."""
    box, agents = "edge-store-0421", "cluster-67d0c41f9a2be35e80c7a1d4"
    dump.node(box, 7800, 15_200, {"node-role.kubernetes.io/control-plane": ""})
    for name, cpu, memory in (
        ("etcd", 100, 100),
        ("kube-apiserver", 250, 512),
        ("kube-controller-manager", 200, 128),
        ("kube-scheduler", 100, 64),
    ):
        image = "etcd:3.6.5" if name == "etcd" else f"{name}:v1.34.3"
        dump.mirror_pod(
            App(
                f"kube-system/{name}",
                f"kubernetes/{image}",
                cpu,
                memory,
                startup=12,
                probe=None,
                labels={"component": name},
                spec={"hostNetwork": True, "priorityClassName": "system-node-critical"},
            ),
            box,
        )
    dump.daemonset(CALICO)
    dump.daemonset(KUBE_PROXY)
    dump.deployment(COREDNS, [box, box])
    dump.deployment(
        App(
            "kube-system/local-path-provisioner", "rancher/local-path-provisioner:v0.0.32", 0, 0, startup=3, probe=None
        ),
        [box],
    )

    for path, label in (
        (f"{agents}/cluster-management-agent", "spectro"),
        (f"{agents}/spectro-proxy", "spectro-proxy"),
        ("palette-system/palette-webhook", "palette-webhook"),
    ):
        dump.deployment(
            App(
                path,
                f"registry.example/palette/{path.partition('/')[2]}:4.7.13",
                100,
                256,
                startup=10,
                labels={"app": label},
            ),
            [box],
        )
    dump.deployment(
        App(
            "system-upgrade/system-upgrade-controller",
            "rancher/system-upgrade-controller:v0.16.3",
            50,
            64,
            startup=3,
            probe=None,
        ),
        [box],
    )
    dump.job(
        App(
            "system-upgrade/apply-control-plan",
            "registry.example/edge/os:1.34.3",
            0,
            0,
            startup=190,
            probe=None,
            labels={"upgrade.cattle.io/plan": "control-plan"},
        ),
        box,
        backoff_limit=2,
        done=True,
    )

    tills = App("store/point-of-sale", "registry.example/store/point-of-sale:9.4.0", 500, 1024, startup=18)
    dump.deployment(tills, [box, box])
    dump.budget(tills, minAvailable=1)
    dump.statefulset(
        App("store/stock-db", "postgres:17.6", 1000, 2048, startup=15, probe=5432), [box], "50Gi", "local-path"
    )
    dump.deployment(App("store/mqtt", "eclipse-mosquitto:2.0.22", 100, 128, startup=3, probe=1883), [box])
    dump.deployment(
        App(
            "store/shelf-camera",
            "registry.example/store/shelf-camera:1.6.2",
            2000,
            6144,
            startup=55,
            spec=scratch("frames"),
        ),
        [box],
    )


def cloud(dump: Dump) -> None:
    """A managed node pool, whose names differ only at the end. Both replicas of search share the first node."""
    nodes = [f"gke-production-europe-default-pool-3f9a1c2e-{end}" for end in ("4mzq", "h9tw", "x7k2")]
    one, two, three = nodes
    for node in nodes:
        dump.node(node, 3920, 13_300, {"cloud.google.com/gke-nodepool": "default-pool"})
    dump.deployment(COREDNS, [two, three])
    site = App("news/site", "registry.example/news/site:12.4.0", 500, 1024, startup=15)
    dump.deployment(site, nodes)
    dump.budget(site, maxUnavailable=1)
    dump.deployment(App("news/search", "registry.example/news/search:3.1.2", 750, 2048, startup=40), [one, one])


def webhook(dump: Dump) -> None:
    """A policy engine's only pod is on the first node. While it restarts, the other replacements are refused."""
    one, two, three = nodes = [f"node-{n}" for n in (1, 2, 3)]
    for node in nodes:
        dump.node(node, 3920, 14_800, {})
    for name in ("kube-system", "policy", "tickets", "search", "mail"):
        dump.namespace(name)
    dump.deployment(COREDNS, [two, three])
    admission = App("policy/admission", "registry.example/policy/admission:1.14.2", 200, 384, startup=40)
    dump.deployment(admission, [one])
    dump.webhook("validate.policy.example", admission)
    site = App("tickets/site", "registry.example/tickets/site:8.2.0", 500, 1024, startup=10)
    dump.deployment(site, [one, one, two, three])
    dump.budget(site, maxUnavailable=1)
    dump.service(site, "tickets.example")
    search = App("search/api", "registry.example/search/api:2.7.1", 300, 512, startup=8)
    dump.deployment(search, [one, three])
    dump.service(search, "search.tickets.example")
    dump.deployment(App("mail/sender", "registry.example/mail/sender:1.3.0", 100, 256, startup=5), [two, three])


def scratch(name: str) -> Object:
    return {"volumes": [{"name": name, "emptyDir": {}}]}


if __name__ == "__main__":
    main()
