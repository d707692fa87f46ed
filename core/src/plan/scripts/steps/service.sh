# ---- Maintaining, and waiting for the cluster to recover.

adds_nodes() { [ "$WORK" = replace ] || [ "$SPARES" -gt 0 ]; }

# How many nodes are to be added, beyond those that have been.
nodes_wanted() {
  local wanted=$SPARES open added
  if [ "$WORK" = replace ]; then
    open=$(nodes_at new draining drained | wc -l)
    wanted=$(($(nodes_at back "done" | wc -l) + (SPARES < open ? SPARES : open)))
  fi
  added=$(awk 'FILENAME == ARGV[1] { old[$1]; next } !($1 in old) && $2 == "True"' "$STATE/first-nodes" "$STATE/nodes" | wc -l)
  echo $((wanted - added))
}

new_nodes_are_up() {
  look_at_nodes && [ "$(nodes_wanted)" -le 0 ] && daemons >"$STATE/all-daemons" || return 1
  # A DaemonSet that is ready nowhere is not waited for.
  awk 'FILENAME == ARGV[1] { old[$1]; next }
    $3 == "True" { works[$2] } !($1 in old) && $3 != "True" { late[$2] }
    END { for (set in late) if (set in works) exit 1 }' "$STATE/first-nodes" "$STATE/all-daemons"
}

top_up() {
  adds_nodes || return 0
  if has added -; then
    await "$NODE_TIMEOUT" new_nodes_are_up || die "The new nodes are not ready after $(spoken "$NODE_TIMEOUT")."
    put added - ""
  fi
  look_at_nodes
  [ "$(nodes_wanted)" -le 0 ] || request add "$(nodes_wanted)"
}

# Hands the drained nodes to your step, and notes what shows later that they are back.
hand_over() {
  local node boot due=()
  for node in "$@"; do
    if is_at drained "$node"; then due+=("$node"); fi
  done
  [ "${#due[@]}" -gt 0 ] || return 0
  pause "$PAUSE"
  look_at_nodes
  for node in "${due[@]}"; do
    daemons --field-selector="spec.nodeName=$node" >>"$STATE/daemons"
    boot=$(seen 5 "$node")
    put boot "$node" "${boot:-unknown}"
    put stage "$node" maintaining
  done
  request maintain "${due[@]}"
}

has_rebooted() { [ "$(get boot "$1")" != unknown ] && exists "$1" && [ "$(seen 5 "$1")" != "$(get boot "$1")" ]; }
lacks_reboot() { "$REBOOTS" && [ "$(get boot "$1")" != unknown ] && ! has_rebooted "$1"; }

is_back() {
  look_at_nodes || return 1
  if [ "$WORK" != reboot ]; then
    ! exists "$1" || return 1
    return 0
  fi
  [ "$(seen 2 "$1")" = True ] && ! lacks_reboot "$1" || return 1
  daemons --field-selector="spec.nodeName=$1" >"$STATE/daemons-now" || return 1
  NODE=$1 awk 'FILENAME == ARGV[1] { now[$0]; next }
    $1 == ENVIRON["NODE"] && $3 == "True" && !($0 in now) { exit 1 }' "$STATE/daemons-now" "$STATE/daemons"
}

# Waits for a maintained node to be back, and uncordons it; or waits for it to be gone.
restore() {
  local awaited="to be back, with its DaemonSet pods" fault="is not back with its DaemonSet pods"
  if [ "$WORK" != reboot ]; then awaited="to be deleted" fault="still exists"; fi
  say "Waiting for $1 $awaited."
  if await "$NODE_TIMEOUT" is_back "$1"; then
    [ "$WORK" != reboot ] || kubectl uncordon -- "$1"
    put ended "$1" "$(now)"
    put stage "$1" back
    return
  fi
  if [ "$WORK" = reboot ] && [ "$(seen 2 "$1")" = True ] && lacks_reboot "$1"; then
    fault="has not rebooted"
    say "The boot ID of $1 is unchanged. If your step is not meant to reboot it, set REBOOTS=false."
  fi
  put fault "$1" "$fault"
  ask away "$1" fail "wait skip abort" "$1 $fault after $(spoken "$NODE_TIMEOUT"). Wait, skip it, or abort?"
}

service() {
  local node
  hand_over "$@"
  for node in "$@"; do
    if is_at maintained "$node"; then
      restore "$node"
    elif "$UNCORDON_FAILED" && has passed "$node"; then
      release "$node"
    fi
  done
  has halted - || top_up
}

# What recovery is measured against. One that is left from a batch that did not recover still holds.
take_baseline() {
  [ ! -e "$STATE/baseline" ] || return 0
  ready_counts >"$STATE/counts"
  mv "$STATE/counts" "$STATE/baseline"
}

# Passes once every owner and PDB has as many ready pods as before the batch, or all that it wants.
has_recovered() {
  local owner group kind namespace name found
  ready_counts >"$STATE/counts" || return 1
  awk 'FILENAME == ARGV[1] { ready[$1] = $2; wants[$1] = $3; next }
    ready[$1] + 0 < $2 && ($3 == "?" || ready[$1] + 0 < wants[$1] + 0) { print $1, $4 }' \
    "$STATE/counts" "$STATE/baseline" >"$STATE/fewer"
  while read -r owner group; do
    IFS=/ read -r kind namespace name <<<"$owner"
    # An operator's owner that was deleted has no pod to wait for.
    if [ -n "$group" ] && found=$(columns NAME:.metadata.name "$kind.$group/$name" --namespace="$namespace" --ignore-not-found 2>/dev/null </dev/null); then
      [ -n "$found" ] || continue
    fi
    printf '%s\n' "$owner"
  done <"$STATE/fewer" >"$STATE/short"
  [ ! -s "$STATE/short" ]
}

recover() {
  local node
  [ "$(get halted -)" != failure ] || return 0
  if ! has excused -; then
    say "Waiting for workloads to recover."
    : >"$STATE/short"
    # The controllers need a moment to count what has just happened.
    pause 1
    await "$RECOVERY_TIMEOUT" has_recovered ||
      ask recovery - fail "wait skip abort" "Not recovered after $(spoken "$RECOVERY_TIMEOUT"): $(tr '\n' ' ' <"$STATE/short")- wait, skip this wait, or abort?"
  fi
  put excused - ""
  rm -f "$STATE/baseline"
  for node in "$@"; do
    is_at back "$node" || continue
    put ended "$node" "$(now)"
    put stage "$node" "done"
    note_overrun "$node"
  done
}

# If the work after this node's drain took longer than planned, so may the next one's.
note_overrun() {
  local over
  # A node that an earlier run began has the time between the runs in it.
  has look "$1" || return 0
  over=$(($(now) - $(get drained "$1") - $(planned 3 "$1") + $(planned 2 "$1")))
  put overrun - $((over > 0 ? over : 0))
}
