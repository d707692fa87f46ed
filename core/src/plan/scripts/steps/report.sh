# ---- How things stand, however the run has ended.

report_times() {
  awk -v work="$WORK" -v reboots="$REBOOTS" '
    function spoken(time) {
      if (time < 60) return time " s"
      return time < 3600 ? int(time / 60) " min " time % 60 " s" : int(time / 3600) " h " int(time / 60) % 60 " min"
    }
    function since_began(key) { return ((key, $5) in it) && it[key, $5] >= it["began", $5] ? spoken(it[key, $5] - it["began", $5]) : "-" }
    function result(stage) {
      if (("passed", $5) in it) return it["passed", $5]
      if (stage == "back") return done ", recovery not confirmed"
      if (stage == "done") return done
      if (stage == "") return ("began", $5) in it ? "not finished" : "not started"
      return stage == "gone" ? "gone, so passed over" : "interrupted at the stage \"" stage "\""
    }
    FILENAME == ARGV[1] { it[$1, $2] = substr($0, length($1 $2) + 3); next }
    FNR == 1 { pass++ }
    pass == 1 { if (length($5) > width) width = length($5); next }
    FNR == 1 {
      row = "  %-" (width < 4 ? 4 : width) "s  %-15s  %-12s  %-15s  %-12s  %s\n"
      printf row, "NODE", "DRAIN PREDICTED", "ACTUAL", "ALL PREDICTED", "ACTUAL", "RESULT"
    }
    {
      done = work != "reboot" ? "deleted" : reboots == "true" && it["boot", $5] != "unknown" ? "rebooted" : "maintained"
      guess = $4 == "drains" ? "" : "about "
      printf row, $5, guess spoken($2), since_began("drained"), guess spoken($3), since_began("ended"), result(it["stage", $5])
    }' "$STATE/progress" "$STATE/plan" "$STATE/plan" >&2
}

report() {
  local cordoned
  [ -e "$STATE/running" ] && [ -s "$STATE/plan" ] || return 0
  rm "$STATE/running"
  if [ "$(head -n 1 "$STATE/request" 2>/dev/null)" = nothing ]; then
    say "Nothing was done: this plan was finished on $(get finished -). To do it again, set START_OVER=true."
    return 0
  fi
  report_times
  say "Finished $(nodes_at back "done" | awk 'END { print NR }') of $(awk 'END { print NR }' "$STATE/plan") nodes."
  if [ "$(get halted -)" = window ]; then
    say "To go on in another window, run this again with WINDOW_SECONDS set to its length."
  elif ! has finished -; then
    say "To go on from here, run this again. The progress is in $STATE"
  fi
  if [ "${#UNDO[@]}" -gt 0 ] && has step first-batch; then
    if has step prepared; then
      say "The preparations are still in place. This would undo them:"
    else
      say "A preparation failed. Undo only those that succeeded above, since the rest may have been there before:"
    fi
    printf '  %s\n' "${UNDO[@]}" >&2
  fi
  if ! look_at_nodes; then
    say "Cannot tell which nodes are still cordoned. Look with: kubectl get nodes"
    return 0
  fi
  cordoned=$(awk 'FILENAME == ARGV[1] { cordoned[$1] = $3; next } cordoned[$5] == "true" { printf " %s", $5 }' "$STATE/nodes" "$STATE/plan")
  if [ -n "$cordoned" ]; then say "Still cordoned:$cordoned"; else say "No node of the plan is cordoned."; fi
}
