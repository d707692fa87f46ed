# ---- Draining.

# Notes that a cordon is this runbook's, so that it never lifts another's on a node that it has not maintained.
own_cordon() { is_cordoned "$1" || put cordoned "$1" yes; }

release() {
  has cordoned "$1" && ! has boot "$1" && look_at_nodes && is_cordoned "$1" || return 0
  kubectl uncordon -- "$1"
  put cordoned "$1" ""
}

# A node that the plan expects to fail, or to be emptied by force, is tried as approved.
check_live() {
  local default=fail
  "$DRAIN" && has_drainplan && ! has checked "$1" || return 0
  if would_drain "$1"; then
    put checked "$1" yes
    return
  fi
  if [ "$(planned 4 "$1")" = fails ] || [ "$ON_FAILURE" = delete ]; then default=drain; fi
  ask blocked "$1" "$default" "wait skip abort drain" "$1 would not drain now. Wait and check again, skip it, abort, or drain it anyway?"
}

begin_drain() {
  own_cordon "$1"
  put began "$1" "$(now)"
  put stage "$1" draining
  if "$DRAIN"; then
    look_again "$1"
  else
    ! "$CORDON" || kubectl cordon -- "$1"
    note_drained "$1"
  fi
}

note_drained() {
  put drained "$1" "$(now)"
  put stage "$1" drained
}

# Drains the nodes side by side. A question stops kubectl, and the answer starts it again.
drain_batch() {
  local at node nodes=("$@") pids=() is_open=true
  for node in "$@"; do
    if is_at "" "$node"; then begin_drain "$node"; fi
  done
  while "$is_open"; do
    is_open=false
    for at in "${!nodes[@]}"; do
      node=${nodes[at]}
      is_at draining "$node" || continue
      if [ -z "${pids[at]}" ]; then
        if [ "$(now)" -ge "$(($(get retry "$node")))" ]; then
          start_kubectl "$node"
          pids[at]=$!
        fi
      elif kill -0 "${pids[at]}" 2>/dev/null; then
        [ "$(now)" -lt "$(get look "$node")" ] || slow_drain "$node"
      elif wait "${pids[at]}"; then
        note_drained "$node"
        continue
      else
        pids[at]=
        end_try "$node"
      fi
      is_open=true
    done
    ! "$is_open" || pause 0.5
  done
}

# A try's limit runs on through a question. kubectl takes a timeout of 0 for none.
start_kubectl() {
  local left=$DRAIN_TIMEOUT flags=()
  if has limit "$1"; then
    left=$(($(get limit "$1") - $(now)))
  else
    put limit "$1" $(($(now) + DRAIN_TIMEOUT))
    put tries "$1" $(($(get tries "$1") + 1))
  fi
  if has forced "$1"; then
    say "Deleting the pods that are left on $1."
    flags=(--disable-eviction --grace-period="$FORCED_GRACE" --skip-wait-for-delete-timeout=1 --timeout=10m)
  else
    say "Draining $1, try $(get tries "$1") of $TRIES."
  fi
  exec kubectl --context="$CONTEXT" drain "${DRAIN_FLAGS[@]}" --timeout="$((left > 0 ? left : 1))s" "${flags[@]}" -- "$1" &
}

stop_kubectl() {
  local job
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
}

end_try() {
  put limit "$1" ""
  if look_at_nodes && ! exists "$1"; then
    note_gone "$1"
  elif [ "$(get tries "$1")" -lt "$TRIES" ]; then
    put retry "$1" $(($(now) + RETRY_PAUSE))
  elif [ "$ON_FAILURE" = delete ] && ! has forced "$1"; then
    put forced "$1" yes
  else
    explain "$1"
    ask failed "$1" fail "wait skip abort" "$1 did not drain. Wait and try again, skip it, or abort?"
  fi
}

# The last moment at which a node's drain can end, if the rest of its work is to fit the window.
last_moment() { echo $(($(get deadline -) - $(planned 3 "$1") + $(planned 2 "$1") + SLOW_MARGIN)); }

look_again() {
  local time=$((2 * $(planned 2 "$1") + SLOW_MARGIN)) moment
  if has look "$1"; then time=$((time > 300 ? 300 : time < 5 ? 5 : time)); fi
  moment=$(($(now) + time))
  if has deadline - && [ "$(last_moment "$1")" -gt "$(now)" ] && [ "$(last_moment "$1")" -lt "$moment" ]; then
    moment=$(last_moment "$1")
  fi
  put look "$1" "$moment"
}

# Whether no pod has left, or been within its grace period, for $STALL_TIMEOUT seconds.
is_stalled() {
  local left
  [ -n "$STALL_TIMEOUT" ] && left=$(pods_left "$1" | tr '\n' ' ') || return 1
  if [ "$left" != "$(get left "$1")" ] ||
    awk -v now="$(date -u +%FT%TZ)" '{ for (at = 3; at <= NF; at += 3) if ($at != "<none>" && $at > now) stops = 1 }
      END { exit !stops }' <<<"$left"; then
    put left "$1" "$left"
    put moved "$1" "$(now)"
  fi
  [ -n "$left" ] && [ $(($(now) - $(get moved "$1"))) -ge "$STALL_TIMEOUT" ]
}

slow_drain() {
  local default=wait
  say "$1 has been draining for $(spoken $(($(now) - $(get began "$1")))), and $(spoken "$(planned 2 "$1")") was predicted."
  explain "$1"
  if has deadline - && [ "$(now)" -ge "$(last_moment "$1")" ]; then
    say "$1 can no longer be finished within the window."
    default=skip
  elif is_stalled "$1"; then
    say "No pod of $1 has stopped for $(spoken "$STALL_TIMEOUT")."
    default=fail
  fi
  if [ "$default" = wait ] && ! "$ATTENDED"; then
    look_again "$1"
  else
    ask slow "$1" "$default" "wait skip abort" "$1 is still draining. Wait, skip it, or abort?"
  fi
}
