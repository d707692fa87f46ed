//! Fields that the API holds to a few words. Any other would be taken for the default, so it is an error here too.

use serde::Deserializer;

use super::{Scalar, Text};

macro_rules! words {
    ($($name:ident: $first:literal $(| $word:literal)*;)*) => {$(
        pub(super) fn $name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
            deserializer.deserialize_any(Scalar(|text| match text {
                "" | $first $(| $word)* => Ok(text.into()),
                _ => Err(concat!("expected one of `", $first, $("`, `", $word,)* "`")),
            }))
        }
    )*};
}

words! {
    pod_phase: "Pending" | "Running" | "Succeeded" | "Failed" | "Unknown";
    restart_policy: "Always" | "OnFailure" | "Never";
    preemption_policy: "PreemptLowerPriority" | "Never";
    protocol: "TCP" | "UDP" | "SCTP";
    when_unsatisfiable: "DoNotSchedule" | "ScheduleAnyway";
    inclusion_policy: "Honor" | "Ignore";
    toleration_operator: "Equal" | "Exists" | "Lt" | "Gt";
    requirement_operator: "In" | "NotIn" | "Exists" | "DoesNotExist" | "Gt" | "Lt" | "Gte" | "Lte";
    eviction_policy: "IfHealthyBudget" | "AlwaysAllow";
    management_policy: "OrderedReady" | "Parallel";
    replacement_policy: "TerminatingOrFailed" | "Failed";
    failure_policy: "Fail" | "Ignore";
    exit_code_operator: "In" | "NotIn";
    failure_action: "FailJob" | "FailIndex" | "Ignore" | "Count";
}
