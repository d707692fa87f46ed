//! StorageClasses and CSINodes (api `storage/v1`).

use super::{Metadata, Text};

objects! {
    struct StorageClass {
        metadata: Metadata,
        provisioner: Text,
        volume_binding_mode: Text,
        allowed_topologies: Vec<TopologyTerm>,
    }

    struct TopologyTerm {
        match_label_expressions: Vec<TopologyRequirement>,
    }

    struct TopologyRequirement {
        key: Text,
        values: Vec<Text>,
    }

    struct CsiNode {
        metadata: Metadata,
        spec: CsiNodeSpec,
    }

    struct CsiNodeSpec {
        drivers: Vec<CsiDriver>,
    }

    struct CsiDriver {
        name: Text,
        allocatable: VolumeCount,
    }

    struct VolumeCount {
        count: Option<u32>,
    }
}

impl StorageClass {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
    }
}

impl CsiNode {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
    }
}
