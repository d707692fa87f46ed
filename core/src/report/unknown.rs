//! The sorts of thing that an input can leave unsettled.

macro_rules! unknowns {
    ($($name:ident $id:literal $meaning:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Unknown {
            $($name,)*
        }

        impl Unknown {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Stable once released.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// For the manual.
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$name => $meaning,)*
                }
            }
        }
    };
}

unknowns! {
    IncompleteInput "incomplete-input" "Part of the input was cut off or could not be read.";
    PartialInput "partial-input" "The input leaves out pods.";
    Budgets "budgets" "The input may lack PDBs.";
    Nodes "nodes" "The input lacks nodes, so their room and health are unknown.";
    Workloads "workloads" "The input lacks the owners of some pods.";
    Volumes "volumes" "The input lacks a claim, its volume or its StorageClass, which may tie a pod to a zone or node.";
    PodSize "pod-size" "Whether running pods differ from their template by a resize in place or by a webhook, where that decides if a new one fits.";
    NamespaceLabels "namespace-labels" "An affinity goes by the labels of namespaces that the input lacks.";
    PriorityClass "priority-class" "The input lacks a PriorityClass that new pods name.";
    AffinityTarget "affinity-target" "The pod that a replacement must run beside may be outside the input.";
    UnexplainedPending "unexplained-pending" "Why a sibling is already Pending, when the model finds room for it.";

    Placement "placement" "The [seeded runs](odds.md) differ in a node's outcome, or in who is left short.";
    Version "version" "A known [difference between versions](versions.md) bears on the answer, and the lab lacks this version.";
    Autoscaler "autoscaler" "Whether an autoscaler adds a node; with NodePools, whether Karpenter picks a type that the input does not show. A drain's `withNewNodes` has the outcome if it does.";
    NodePools "node-pools" "The limits and budgets of a NodePool that a drift needs, and that the input lacks.";
    NodeAutoscaler "node-autoscaler" "The same, in a rollout.";
    OperatorBudget "operator-budget" "What an operator that is not simulated does to its own PDB.";
    OperatorState "operator-state" "Something that decides what a simulated operator does, such as where Longhorn's replicas are or whether Vault unseals itself.";

    OtherScheduler "other-scheduler" "Where another scheduler puts a pod.";
    SchedulingGates "scheduling-gates" "When a scheduling gate is lifted.";
    ResourceClaims "resource-claims" "Whether a pod's resource claims can be met.";
    Quota "quota" "Whether a ResourceQuota lets new pods in, in a scenario that was stored without its limits.";
    EvictionWebhook "eviction-webhook" "What a webhook that sees evictions does, in a scenario that was stored without its Service.";
    Webhook "webhook" "A workload that goes down looks like a webhook's server, and the input lacks the configuration or the Service.";
    Traffic "traffic" "Who would notice an outage, and whether requests fail while pods move: the input has no Services.";
    DryRun "dry-run" "What a dry run does not look at.";
    TooLong "too-long" "The end of a run that reached a limit of the simulation.";

    Order "order" "The drainer picks its own order, and another order ends differently.";
    NodeCount "node-count" "Whether the cluster has more nodes than the input shows, which decides Palette's `drainPods: auto`.";
    HostMemory "host-memory" "Whether a host has memory to spare for Palette's upgrade.";

    Strategy "strategy" "The strategy of a workload that is known only by its pods.";
    Template "template" "The live template is not in the input, so a change of environment would not show.";
    Operator "operator" "An operator owns the workload, and may revert the change.";
    AccessMode "access-mode" "Whether a claim that a surge pod shares is ReadWriteOnce.";

    UnmatchedBudget "unmatched-budget" "A PDB in a change selects no known workload.";
    UnmatchedAutoscaler "unmatched-autoscaler" "An autoscaler in a change scales no known workload.";
    UnmodelledKinds "unmodelled-kinds" "The manifests have a kind that may run or scale pods, and that is not compared.";
    NotPlayed "not-played" "What comes of a changed object that the engine does not apply, such as a Namespace's labels, a bare Pod or a volume.";
    Namespace "namespace" "A manifest names no namespace, and has a namesake in one.";
    DefaultCluster "default-cluster" "A workload asks for more room, selects other nodes or drops a toleration, which the default cluster cannot judge.";
    Rollout "rollout" "A rollout in a change is past a limit, and was not played.";
}
