# ---- The order of the steps.

advance() {
  local nodes
  trap stop_kubectl EXIT
  rm -f "$STATE/request"
  ! has finished - || request nothing
  choose_nodes
  while :; do
    [ -s "$STATE/batch" ] || begin_batch
    [ -s "$STATE/batch" ] || break
    read_nodes "$(cat "$STATE/batch")"
    look_at_nodes
    drain_batch "${nodes[@]}"
    "$DRAIN_FIRST" || service "${nodes[@]}"
    recover "${nodes[@]}"
    : >"$STATE/batch"
  done
  if "$DRAIN_FIRST" && [ "$(get halted -)" != failure ] && { has step first-batch || [ -n "$(nodes_at drained maintained back)" ]; }; then
    read_nodes "$(awk '{ print $1, $5 }' "$STATE/plan")"
    take_baseline
    service "${nodes[@]}"
    recover "${nodes[@]}"
  fi
  finish
}

# Reads the next batch into "nodes", without those that have gone.
find_batch() {
  local node is_whole=false
  look_at_nodes
  until "$is_whole"; do
    is_whole=true
    read_nodes "$(nodes_at new | awk 'NR == 1 { batch = $1 } $1 == batch')"
    for node in "${nodes[@]}"; do
      if ! exists "$node"; then note_gone "$node" && is_whole=false; fi
    done
  done
}

# Writes the next batch's nodes to a file, unless none is left or may be started.
begin_batch() {
  local node nodes
  ! has halted - || return 0
  find_batch
  keep_window "${nodes[@]}"
  [ "${#nodes[@]}" -gt 0 ] && ! has halted - || return 0
  top_up
  put step first-batch yes
  prepare
  put step prepared yes
  cordon_all
  for node in "${nodes[@]}"; do check_live "$node"; done
  # All that took time.
  keep_window "${nodes[@]}"
  ! has halted - || return 0
  take_baseline
  printf -- '- %s\n' "${nodes[@]}" >"$STATE/batch"
}

cordon_all() {
  local node nodes
  "$CORDON_FIRST" && ! has all-cordoned - || return 0
  read_nodes "$(nodes_at new)"
  for node in "${nodes[@]}"; do
    exists "$node" || continue
    own_cordon "$node"
    kubectl cordon -- "$node"
  done
  put all-cordoned - yes
}

# After a failure all is left as it is, for a person to look at. Otherwise the cluster is put back in order.
finish() {
  local node nodes
  [ "$(get halted -)" != failure ] || request failed
  read_nodes "$(nodes_at new)"
  for node in "${nodes[@]}"; do release "$node"; done
  if has step prepared; then revert; fi
  grep -v '^step ' "$STATE/progress" >"$STATE/kept"
  mv "$STATE/kept" "$STATE/progress"
  [ "$(nodes_at "done" gone | wc -l)" -eq "$(wc -l <"$STATE/plan")" ] || request failed
  put finished - "$(date)"
  request finished
}

# Records that the request was met, or what the answer to its question is.
answer() {
  local line lines=()
  while IFS= read -r line; do lines+=("$line"); done <"$STATE/request"
  case ${lines[0]} in
    maintain) for line in "${lines[@]:1}"; do put stage "$line" maintained; done ;;
    add) put added - yes ;;
    task) put step "${lines[1]}" yes ;;
    ask) decide "${lines[1]}" "${lines[2]}" "$1" ;;
  esac
}

# decide TOPIC NODE ANSWER. "fail" is no person's answer: it does what the plan says of a failure.
decide() {
  case $1:$3 in
    nodes:abort) die "Stopped. To take the current nodes, or only the approved, set TAKE_NODES=current or TAKE_NODES=approved." ;;
    *:abort) die "Aborted." ;;
    nodes:current | nodes:approved) take_nodes "$3" ;;
    blocked:wait) sleep 15 ;;
    blocked:drain) put checked "$2" yes ;;
    blocked:fail) fail "$2" "not started, since it would not drain" ;;
    slow:wait) look_again "$2" ;;
    failed:wait) put tries "$2" 0 && look_again "$2" ;;
    slow:fail | failed:fail) fail "$2" "did not drain" ;;
    blocked:skip | slow:skip | failed:skip) pass_over "$2" skipped && release "$2" ;;
    away:wait | recovery:wait) ;;
    away:skip) pass_over "$2" "$(get fault "$2")" ;;
    away:fail) fail "$2" "$(get fault "$2")" ;;
    recovery:skip) put excused - yes ;;
    recovery:fail) if [ "$ON_FAILURE" = continue ]; then put excused - yes; else put halted - failure; fi ;;
    *) die "\"$3\" is no answer to this question." ;;
  esac
}
