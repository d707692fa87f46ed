# ---- Starting and resuming.

check_settings() {
  local name
  for name in DRAIN_TIMEOUT TRIES STALL_TIMEOUT WINDOW_SECONDS; do
    [[ ${!name} =~ ^([1-9][0-9]{0,8})?$ ]] || die "$name must be a whole number above 0, not \"${!name}\"."
  done
  for name in SLOW_MARGIN RECOVERY_TIMEOUT NODE_TIMEOUT; do
    [[ ${!name} =~ ^(0|[1-9][0-9]{0,8})$ ]] || die "$name must be a whole number of seconds, not \"${!name}\"."
  done
  for name in REBOOTS START_OVER; do
    [[ ${!name} =~ ^(true|false)$ ]] || die "$name must be true or false, not \"${!name}\"."
  done
  [[ $TAKE_NODES =~ ^(current|approved)?$ ]] || die "TAKE_NODES must be current or approved, not \"$TAKE_NODES\"."
}

check_context() {
  local current
  current=$(command kubectl config current-context) || die "kubectl has no current context."
  [ -n "$CONTEXT" ] || die "Say which cluster this is for. If it is the current one, run again with CONTEXT=$current"
  [ "$current" = "$CONTEXT" ] || die "The current context is $current, but this is for $CONTEXT."
}

# Changes nothing in the cluster.
open_run() {
  local identity
  identity=$(printf '%s\n' "$CONTEXT" "$WORK" "${APPROVED[@]##* }" | cksum)
  rm -f "$STATE/running" "$STATE/request"
  check_settings
  check_context
  look_at_nodes || die "Cannot list the nodes of $CONTEXT."
  if "$START_OVER" || [ ! -s "$STATE/plan" ]; then
    rm -f "$STATE/plan" "$STATE/baseline"
    : >"$STATE/progress"
    : >"$STATE/daemons"
    put identity - "$identity"
  elif [ "$(get identity -)" != "$identity" ]; then
    die "$STATE has the progress of another plan or context. Set STATE_DIR to another folder, or START_OVER=true."
  fi
  # Failures, answers and timers last for one run.
  grep -E '^(identity|deadline|finished|step|stage|cordoned|boot|began|drained|ended) ' "$STATE/progress" >"$STATE/kept"
  mv "$STATE/kept" "$STATE/progress"
  if [ -n "$WINDOW_SECONDS" ]; then
    put deadline - $(($(now) + WINDOW_SECONDS))
  elif [ -n "$PLANNED_START" ] && [ "$(now)" -lt "$PLANNED_START" ]; then
    die "The plan starts in $(spoken $((PLANNED_START - $(now)))). To start now, set WINDOW_SECONDS to the time allowed."
  elif [ -n "$PLANNED_WINDOW" ] && ! has deadline -; then
    put deadline - $((${PLANNED_START:-$(now)} + PLANNED_WINDOW))
  fi
  : >"$STATE/batch"
  [ ! -s "$STATE/plan" ] || has finished - || resume
  : >"$STATE/running"
}

# The cluster may have moved on, so the record is believed only where the cluster bears it out.
resume() {
  local node nodes
  say "Resuming from $STATE: $(nodes_at back "done" | awk 'END { print NR }') of $(awk 'END { print NR }' "$STATE/plan") nodes are finished."
  read_nodes "$(nodes_at draining drained maintaining)"
  for node in "${nodes[@]}"; do
    if is_at maintaining "$node" && was_maintained "$node"; then
      put stage "$node" maintained
    elif ! is_at draining "$node" && is_cordoned "$node" && fits_window 0; then
      put stage "$node" drained
    else
      put stage "$node" ""
    fi
  done
  "$DRAIN_FIRST" || nodes_at drained maintained back >"$STATE/batch"
}

was_maintained() {
  if [ "$WORK" = reboot ]; then has_rebooted "$1"; else [ -z "$(seen 1 "$1")" ]; fi
}

# Settles which nodes are taken, once for each run.
choose_nodes() {
  ! has chosen - || return 0
  if [ -s "$STATE/plan" ]; then
    # The nodes that have come since may be those that this runbook asked for.
    if adds_nodes || "$HAS_TASKS" || ! "$FINDS_NODES"; then return 0; fi
    cp "$STATE/plan" "$STATE/known"
  else
    printf '%s\n' "${APPROVED[@]}" >"$STATE/known"
  fi
  list_nodes --selector="$NODE_SELECTOR" >"$STATE/found" || die "Cannot list the nodes of $CONTEXT."
  awk 'FILENAME == ARGV[1] { found[$1]; next } FILENAME == ARGV[2] { if ($1 == "stage") stage[$2] = $3; next }
    !($5 in found) && stage[$5] == "" { print $5 }' "$STATE/found" "$STATE/progress" "$STATE/known" >"$STATE/gone"
  awk 'FILENAME == ARGV[1] { known[$5]; next } !($1 in known) { print $4, $1 }' "$STATE/known" "$STATE/found" >"$STATE/new"
  "$FINDS_NODES" || : >"$STATE/new"
  if [ ! -s "$STATE/plan" ] && [ ! -s "$STATE/new" ] && [ "$(wc -l <"$STATE/gone")" -eq "${#APPROVED[@]}" ]; then
    die "$CONTEXT has none of the plan's nodes. Nothing was changed."
  fi
  if "$FINDS_NODES" && [ -n "$(cat "$STATE/gone" "$STATE/new")" ]; then
    say "The nodes differ from those approved:"
    awk '{ print "  gone: " $1 }' "$STATE/gone" >&2
    awk '{ print "  new:  " $2 }' "$STATE/new" >&2
    [ -n "$TAKE_NODES" ] || ask nodes - abort "current approved abort" "Take the current nodes, or only the approved ones that are left?"
  fi
  take_nodes "${TAKE_NODES:-approved}"
}

# New nodes come last, in batches of the approved size.
take_nodes() {
  local node
  [ "$1" = current ] || : >"$STATE/new"
  sort "$STATE/new" | awk -v size="$AT_ONCE" -v by_zone="$BY_ZONE" -v times="$USUAL_TIMES" '
    FILENAME == ARGV[1] { print; batch = $1; next }
    !taken || taken == size || by_zone == "true" && $1 != zone { batch++; taken = 0 }
    { print batch, times, "unknown", $2; taken++; zone = $1 }' "$STATE/known" - >"$STATE/chosen"
  while IFS= read -r node; do note_gone "$node"; done <"$STATE/gone"
  [ -s "$STATE/plan" ] || awk '{ print $1 }' "$STATE/nodes" >"$STATE/first-nodes"
  mv "$STATE/chosen" "$STATE/plan"
  put chosen - yes
}

note_gone() {
  put stage "$1" gone
  say "$1 has gone, and is passed over."
}

fits_window() { ! has deadline - || [ $(($(now) + $1)) -le "$(get deadline -)" ]; }

# Halts the run unless these nodes are predicted to finish in time.
keep_window() {
  local node needed left overrun
  overrun=$(get overrun -)
  for node in "$@"; do
    needed=$(($(planned 3 "$node") + overrun))
    if fits_window "$needed"; then continue; fi
    left=$(($(get deadline -) - $(now)))
    say "$node needs about $(spoken "$needed"), and the window has $(spoken $((left > 0 ? left : 0))) left. No more nodes are started."
    put halted - window
    return
  done
}
