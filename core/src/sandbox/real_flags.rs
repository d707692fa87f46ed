//! The flags that kubectl 1.34 has, so that one which the sandbox lacks is not called unknown.

use crate::grammar::flags::Flag;

/// Each is `[short,]name`, with `=` if it takes its value as the next word.
const PRINTING: &str = "allow-missing-template-keys o,output= show-managed-fields template=";
const FILES: &str = "f,filename= k,kustomize= R,recursive";
const WRITING: &str = "dry-run field-manager=";
const CREATING: &str = "save-config validate";

fn lists(command: &str) -> &'static [&'static str] {
    match command {
        "get" => {
            &[PRINTING, FILES, "chunk-size= output-watch-events raw= server-print show-kind subresource= watch-only"]
        }
        "describe" => &[FILES, "chunk-size= show-events"],
        "scale" => &[PRINTING, FILES, "current-replicas= resource-version= timeout="],
        "delete" => &[FILES, "A,all-namespaces i,interactive now o,output= raw= timeout="],
        "run" => &[
            PRINTING,
            FILES,
            WRITING,
            "annotations= attach cascade command env= expose force grace-period= image-pull-policy= leave-stdin-open \
             override-type= overrides= pod-running-timeout= port= privileged q,quiet rm save-config i,stdin timeout= t,tty wait",
        ],
        "create deployment" => &[PRINTING, WRITING, CREATING, "port="],
        "create poddisruptionbudget" | "create namespace" => &[PRINTING, WRITING, CREATING],
        "create" => &[PRINTING, FILES, WRITING, CREATING, "edit raw= l,selector= windows-line-endings"],
        "apply" => &[
            PRINTING,
            FILES,
            WRITING,
            "all cascade force force-conflicts grace-period= openapi-patch overwrite prune prune-allowlist= l,selector= \
             server-side subresource= timeout= validate wait",
        ],
        "label" => &[PRINTING, FILES, WRITING, "A,all-namespaces field-selector= list local resource-version="],
        "taint" => &[PRINTING, WRITING, "validate"],
        "set image" => &[PRINTING, FILES, WRITING, "local"],
        "patch" => &[PRINTING, FILES, WRITING, "local patch-file= subresource="],
        "rollout status" => &[FILES, "revision= l,selector="],
        "rollout history" => &[PRINTING, FILES, "revision= l,selector="],
        "rollout undo" => &[PRINTING, FILES, "l,selector="],
        "rollout restart" | "rollout pause" | "rollout resume" => &[PRINTING, FILES, "field-manager="],
        _ => &[],
    }
}

/// Those of the command's that the sandbox may lack.
pub(super) fn of(command: &str) -> impl Iterator<Item = Flag> {
    lists(command).iter().flat_map(|list| list.split_whitespace()).map(|written| {
        let (short, name) = written.split_once(',').unwrap_or(("", written));
        let flag = name.strip_suffix('=').map_or(Flag::switch(name), |name| Flag::value(name, "VALUE"));
        short.chars().fold(flag, Flag::short)
    })
}
