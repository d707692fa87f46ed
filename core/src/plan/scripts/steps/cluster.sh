# ---- Looking at the cluster.

kubectl() { command kubectl --context="$CONTEXT" "$@"; }
columns() { kubectl get "${@:2}" --request-timeout=60s --no-headers -o "custom-columns=$1"; }

# Each node's name, readiness, cordon, zone and boot ID.
list_nodes() {
  columns 'NAME:.metadata.name,READY:.status.conditions[?(@.type=="Ready")].status,CORDONED:.spec.unschedulable,ZONE:.metadata.labels.topology\.kubernetes\.io/zone,BOOT:.status.nodeInfo.bootID' nodes "$@"
}
look_at_nodes() { list_nodes >"$STATE/nodes"; }
seen() { NODE=$2 awk -v column="$1" '$1 "" == ENVIRON["NODE"] && $column != "<none>" { print $column }' "$STATE/nodes"; }
exists() { [ -n "$(seen 1 "$1")" ]; }
is_cordoned() { [ "$(seen 3 "$1")" = true ]; }

# Each pod's node, namespace and name; its owner's kind, name and API; its readiness, restart policy and deletion time.
list_pods() {
  local owner='.metadata.ownerReferences[?(@.controller==true)]'
  columns "NODE:.spec.nodeName,NS:.metadata.namespace,NAME:.metadata.name,KIND:$owner.kind,OWNER:$owner.name,API:$owner.apiVersion,READY:.status.conditions[?(@.type==\"Ready\")].status,RESTART:.spec.restartPolicy,DELETION:.metadata.deletionTimestamp" pods --all-namespaces "$@"
}

# Each DaemonSet pod's node, DaemonSet and readiness.
daemons() { list_pods "$@" | awk '$4 == "DaemonSet" { print $1, $2 "/" $5, $7 }'; }

# The pods that a drain has yet to remove, each with the end of its grace period.
pods_left() {
  list_pods --field-selector="spec.nodeName=$1" --selector="$POD_SELECTOR" |
    awk '$4 != "DaemonSet" && $4 != "Node" { print $2, $3, $9 }'
}

# Each owner and PDB, with its ready pods and how many it wants. An operator's owner wants "?", and has its API group.
ready_counts() {
  columns 'KIND:.kind,NS:.metadata.namespace,NAME:.metadata.name,READY:.status.readyReplicas,WANTS:.spec.replicas,OWNER:.metadata.ownerReferences[0].kind' \
    deployments,statefulsets,replicasets,replicationcontrollers --all-namespaces |
    awk '$1 != "ReplicaSet" || $6 != "Deployment" { print $1 "/" $2 "/" $3, $4 + 0, $5 + 0 }' || return 1
  # A PDB that allows a disruption is in nobody's way.
  columns 'NS:.metadata.namespace,NAME:.metadata.name,HEALTHY:.status.currentHealthy,EXPECTED:.status.expectedPods,ALLOWED:.status.disruptionsAllowed' \
    poddisruptionbudgets --all-namespaces |
    awk '{ print "PodDisruptionBudget/" $1 "/" $2, $3 + 0, ($5 + 0 > 0 ? 0 : $4 + 0) }' || return 1
  # Listing every pod is slow, so it is repeated only where there are such owners.
  [ ! -e "$STATE/baseline" ] || grep -qF ' ? ' "$STATE/baseline" || return 0
  list_pods | awk -v others=" <none> ReplicaSet StatefulSet ReplicationController Node $UNAWAITED_KINDS " '
    !index(others, " " $4 " ") && $7 == "True" && $8 == "Always" && $9 == "<none>" {
      owner = $4 "/" $2 "/" $5; ready[owner]++; group[owner] = $6; sub("/?[^/]*$", "", group[owner]) }
    END { for (owner in ready) print owner, ready[owner], "?", group[owner] }'
}

# Each PDB of a namespace: its name, the disruptions allowed, the healthy and the required pods, and its selector.
list_budgets() {
  # shellcheck disable=SC2016
  kubectl get poddisruptionbudgets --namespace="$1" --request-timeout=60s -o go-template='
{{- range .items}}{{if or .spec.selector .status.currentHealthy}}
  {{- .metadata.name}} {{.status.disruptionsAllowed}} {{.status.currentHealthy}} {{.status.desiredHealthy}}{{" "}}
  {{- range $key, $value := .spec.selector.matchLabels}},{{$key}}={{$value}}{{end}}
  {{- range .spec.selector.matchExpressions}},{{if eq .operator "DoesNotExist"}}!{{end}}{{.key}}
    {{- if .values}} {{if eq .operator "NotIn"}}not{{end}}in ({{range $at, $value := .values}}{{if $at}},{{end}}{{$value}}{{end}}){{end}}
  {{- end}}{{"\n"}}
{{- end}}{{end}}'
}

show_pods_left() {
  local namespace name allowed healthy required selector
  pods_left "$1" >"$STATE/left" || return 1
  say "Still on $1:"
  awk '{ print "  pod " $1 "/" $2 ($3 == "<none>" ? "" : ", terminating until " $3) }' "$STATE/left" >&2
  awk '!seen[$1]++ { print $1 }' "$STATE/left" | while read -r namespace; do
    list_budgets "$namespace" | while read -r name allowed healthy required selector; do
      columns NAME:.metadata.name pods --namespace="$namespace" --field-selector="spec.nodeName=$1" --selector="${selector#,}" </dev/null |
        awk -v pdb="PDB $namespace/$name allows $allowed disruptions ($healthy healthy, $required required), and selects" \
          '{ pods = pods " " $1 } END { if (pods) print "  " pdb pods }' >&2
    done
  done
}

has_drainplan() { command -v "$DRAINPLAN" >/dev/null; }

# Asks drainplan about the cluster as it is now. Fails only if it answers that the node would not drain.
would_drain() {
  local status=0 answer=$STATE/drainplan.txt
  "$DRAINPLAN" drain --live --context="$CONTEXT" "${DRAIN_FLAGS[@]}" -- "$1" >"$answer" 2>"$answer.errors" || status=$?
  case $status in
    0) say "drainplan: $(head -n 1 "$answer")" ;;
    1)
      # The findings end where the list of the node's pods begins.
      NODE=$1 awk 'index($0, ENVIRON["NODE"] ": ") == 1 { exit } { print }' "$answer" >&2
      say "The whole answer is in $answer"
      return 1
      ;;
    *) say "drainplan could not check $1: $(head -n 1 "$answer.errors")" ;;
  esac
}

explain() {
  show_pods_left "$1" || say "Cannot list the pods of $1."
  ! has_drainplan || would_drain "$1" || true
}
