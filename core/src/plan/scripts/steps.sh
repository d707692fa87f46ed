# The steps. They share what they know through files in the folder $STATE.

say() { printf '%s %s\n' "$(date +%T)" "$*" >&2; }
die() { say "$*"; exit 1; }
kubectl() { command kubectl --context="$CONTEXT" "$@"; }
noted() { grep -qxF -- "$2" "$STATE/$1"; }
note() { printf '%s\n' "$2" >>"$STATE/$1"; }

by_hand() {
  say "$*"
  if [ -t 0 ]; then read -rp "Press Enter when that is done. "; else say "There is no terminal to ask at, so going on."; fi
}

# Records a failure, and stops unless the plan goes on after one.
fail() {
  note failures "$*"
  [ "$ON_FAILURE" = continue ] || die "$*"
  say "$*"
}

# Runs a test every few seconds until it passes, for at most $1 seconds.
await() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || return 1
    sleep 2
  done
}

ready_counts() {
  kubectl get deployments,statefulsets --all-namespaces --no-headers \
    -o 'custom-columns=K:.kind,NS:.metadata.namespace,N:.metadata.name,W:.spec.replicas,R:.status.readyReplicas' |
    awk '{ print $1 "/" $2 "/" $3, $4 + 0, $5 + 0 }'
}

ready_nodes() {
  kubectl get nodes --no-headers -o 'custom-columns=N:.metadata.name,R:.status.conditions[?(@.type=="Ready")].status' |
    awk '$2 == "True" { print $1 }'
}

# Each DaemonSet pod's node, DaemonSet and readiness.
daemons() {
  kubectl get pods --all-namespaces --no-headers "$@" \
    -o 'custom-columns=N:.spec.nodeName,K:.metadata.ownerReferences[0].kind,NS:.metadata.namespace,O:.metadata.ownerReferences[0].name,R:.status.conditions[?(@.type=="Ready")].status' |
    awk '$2 == "DaemonSet" { print $1, $3 "/" $4, $5 }'
}

check() {
  local current node file
  current=$(command kubectl config current-context) || die "kubectl has no current context."
  [ -n "$CONTEXT" ] || die "Say which cluster this is for. If it is the current one, run again with CONTEXT=$current"
  [ "$current" = "$CONTEXT" ] || die "The current context is $current, but this is for $CONTEXT."
  kubectl get nodes -o name >"$STATE/nodes" || die "Cannot list the nodes of $CONTEXT."
  for node in "${NODES[@]}"; do
    noted nodes "node/$node" || die "$CONTEXT has no node $node. Nothing was changed."
  done
  ready_counts >"$STATE/baseline"
  ready_nodes >"$STATE/first-nodes"
  for file in drained finished failures excused daemons; do : >"$STATE/$file"; done
  say "$CONTEXT has all ${#NODES[@]} nodes of the plan."
}

# How many nodes are to be added before the next batch, beyond those that have been.
nodes_wanted() {
  local finished added
  finished=$(wc -l <"$STATE/finished")
  added=$(ready_nodes | grep -cvxFf "$STATE/first-nodes" || true)
  if [ "$WORK" = replace ]; then
    echo $(((finished + SPARES < ${#NODES[@]} ? finished + SPARES : ${#NODES[@]}) - added))
  else
    echo $((SPARES - added))
  fi
}

new_nodes_are_up() {
  [ "$(nodes_wanted)" -le 0 ] && daemons >"$STATE/all-daemons" || return 1
  # A DaemonSet that is ready nowhere is not waited for.
  awk 'FILENAME == ARGV[1] { old[$1]; next }
    $3 == "True" { works[$2] } !($1 in old) && $3 != "True" { late[$2] }
    END { for (set in late) if (set in works) exit 1 }' "$STATE/first-nodes" "$STATE/all-daemons"
}

await_new_nodes() {
  await "$NODE_TIMEOUT" new_nodes_are_up || fail "The new nodes are not ready after $NODE_TIMEOUT s."
}

begin() {
  local node
  note prepared yes
  prepare
  note prepared all
  if "$CORDON_FIRST"; then
    for node in "${NODES[@]}"; do kubectl cordon -- "$node"; done
  fi
}

# kubectl runs in the background, so that a signal can reach it through the trap.
try_drain() {
  command kubectl --context="$CONTEXT" drain "${DRAIN_FLAGS[@]}" "${@:2}" -- "$1" &
  trap 'kill "$!" 2>/dev/null; exit 143' TERM
  wait "$!"
}

drain_node() {
  local try
  if ! "$DRAIN"; then
    ! "$CORDON" || kubectl cordon -- "$1"
    return
  fi
  for ((try = 1; try <= TRIES; try++)); do
    [ "$try" -eq 1 ] || sleep "$RETRY_PAUSE"
    say "Draining $1, try $try of $TRIES."
    if try_drain "$1"; then return 0; fi
  done
  [ "$ON_FAILURE" = delete ] || return 1
  say "Deleting the pods that are left on $1."
  try_drain "$1" --disable-eviction --grace-period="$FORCED_GRACE" --skip-wait-for-delete-timeout=1 --timeout=10m
}

# Drains the nodes side by side, and notes those that are ready for maintenance.
drain_batch() {
  local node jobs=()
  for node in "$@"; do
    drain_node "$node" &
    jobs+=("$!")
  done
  for node in "$@"; do
    if wait "${jobs[0]}"; then note drained "$node"; else note failures "$node did not drain."; fi
    jobs=("${jobs[@]:1}")
  done
}

# Prints those of the nodes that are to be maintained, and notes which DaemonSet pods they must get back.
due() {
  local node
  sleep "$PAUSE"
  for node in "$@"; do
    noted drained "$node" || continue
    daemons --field-selector="spec.nodeName=$node" >>"$STATE/daemons"
    printf '%s\n' "$node"
  done
}

is_back() {
  ready_nodes >"$STATE/ready" && noted ready "$1" || return 1
  daemons --field-selector="spec.nodeName=$1" >"$STATE/daemons-now" || return 1
  NODE=$1 awk 'FILENAME == ARGV[1] { now[$0]; next }
    $1 == ENVIRON["NODE"] && $3 == "True" && !($0 in now) { exit 1 }' "$STATE/daemons-now" "$STATE/daemons"
}

is_gone() {
  kubectl get nodes -o name >"$STATE/nodes" && ! noted nodes "node/$1"
}

# After the maintenance: waits for each node to be back, and uncordons it; or waits for it to be gone.
restore() {
  local node
  for node in "$@"; do
    if ! noted drained "$node"; then
      ! "$UNCORDON_FAILED" || kubectl uncordon -- "$node"
    elif [ "$WORK" != reboot ]; then
      if await "$NODE_TIMEOUT" is_gone "$node"; then note finished "$node"; else note failures "$node still exists."; fi
    elif await "$NODE_TIMEOUT" is_back "$node"; then
      kubectl uncordon -- "$node"
      note finished "$node"
    else
      note failures "$node is not back with its DaemonSet pods after $NODE_TIMEOUT s."
    fi
  done
}

# Passes once every workload has as many ready pods as at the start, or all that it wants.
has_recovered() {
  ready_counts >"$STATE/counts" || return 1
  awk 'FILENAME == ARGV[1] { had[$1] = $3; next } FILENAME == ARGV[2] { delete had[$1]; next }
    ($1 in had) && $3 < had[$1] && $3 < $2 { print $1 }' \
    "$STATE/baseline" "$STATE/excused" "$STATE/counts" >"$STATE/short"
  [ ! -s "$STATE/short" ]
}

stop_if_failed() {
  [ "$ON_FAILURE" = continue ] || [ ! -s "$STATE/failures" ] || exit 1
}

recover() {
  stop_if_failed
  say "Waiting for workloads to recover."
  # The controllers need a moment to count what has just happened.
  sleep 1
  if await "$RECOVERY_TIMEOUT" has_recovered; then return; fi
  cat "$STATE/short" >>"$STATE/excused"
  local message
  message="Not recovered after $RECOVERY_TIMEOUT s: $(tr '\n' ' ' <"$STATE/short")"
  if [ "$ON_FAILURE" = continue ]; then say "$message"; else fail "$message"; fi
}

finish() {
  revert
  rm "$STATE/prepared"
  [ ! -s "$STATE/failures" ]
}

# Says how things stand, however the run has ended.
report() {
  local node cordoned=
  [ -e "$STATE/finished" ] || return 0
  while IFS= read -r node; do say "Failed: $node"; done <"$STATE/failures"
  say "Finished $(($(wc -l <"$STATE/finished"))) of ${#NODES[@]} nodes."
  if "$HAS_REVERT" && [ -e "$STATE/prepared" ]; then
    if noted prepared all; then
      say "The preparations are still in place. This would undo them:"
    else
      say "A preparation failed. Undo only those that succeeded above, since the rest may have been there before:"
    fi
    declare -f revert >&2
  fi
  if ! kubectl get nodes --field-selector=spec.unschedulable=true -o name >"$STATE/cordoned"; then
    say "Cannot tell which nodes are still cordoned. Look with: kubectl get nodes"
    return 0
  fi
  for node in "${NODES[@]}"; do
    if noted cordoned "node/$node"; then cordoned="$cordoned $node"; fi
  done
  if [ -n "$cordoned" ]; then say "Still cordoned:$cordoned"; else say "No node of the plan is cordoned."; fi
}
