# ---- The record of progress, in the folder $STATE.
# "advance" goes on from that record until it needs a person or your step. It then leaves a request, and ends.

say() { printf '%s %s\n' "$(date +%T)" "$*" >&2; }
die() { say "$*"; exit 1; }
now() { date +%s; }

spoken() {
  if [ "$1" -lt 60 ]; then
    echo "$1 s"
  elif [ "$1" -lt 3600 ]; then
    echo "$(($1 / 60)) min $(($1 % 60)) s"
  else
    echo "$(($1 / 3600)) h $(($1 / 60 % 60)) min"
  fi
}

# put KEY NODE VALUE, and get KEY NODE. The last line counts, and the node "-" is the run itself.
# A node's "stage" goes through draining, drained, maintaining, maintained, back and done; or it is gone.
put() { printf '%s %s %s\n' "$1" "$2" "$3" >>"$STATE/progress"; }
get() {
  NODE=$2 awk -v key="$1" '$1 == key && $2 "" == ENVIRON["NODE"] { value = substr($0, length($1 $2) + 3) }
    END { print value }' "$STATE/progress"
}
has() { [ -n "$(get "$1" "$2")" ]; }

# Whether a node is at this stage, and this run has not passed it over.
is_at() { [ "$(get stage "$2")" = "$1" ] && ! has passed "$2"; }

# The batch and name of each node that is at one of these stages, and not passed over. "new" is before the first.
nodes_at() {
  awk -v stages=" $* " 'FILENAME == ARGV[1] { if ($1 == "stage") stage[$2] = $3; if ($1 == "passed") passed[$2]; next }
    !($5 in passed) && index(stages, " " (stage[$5] == "" ? "new" : stage[$5]) " ") { print $1, $5 }' \
    "$STATE/progress" "$STATE/plan"
}

# Reads the names from such lines into the array "nodes".
read_nodes() {
  local node
  nodes=()
  while read -r _ node; do [ -z "$node" ] || nodes+=("$node"); done <<<"$1"
}

# What the plan says of a node: 2 is the time of its drain, 3 of all of it, and 4 what is expected.
planned() { NODE=$2 awk -v column="$1" '$5 "" == ENVIRON["NODE"] { print $column }' "$STATE/plan"; }

request() {
  printf '%s\n' "$@" >"$STATE/request"
  exit 0
}

# ask TOPIC NODE DEFAULT CHOICES QUESTION. The default is what happens with nobody to ask.
ask() { request ask "$@"; }

# Leaves a node out of this run. The next run tries it again.
pass_over() {
  put passed "$1" "$2"
  say "$1: $2."
}

# The same for a failure, after which no batch is begun unless the plan goes on.
fail() {
  pass_over "$@"
  [ "$ON_FAILURE" = continue ] || put halted - failure
}

# Ends too if the runbook was killed, so that nothing goes on unseen.
pause() {
  sleep "$1"
  kill -0 $$ 2>/dev/null || exit 1
}

# Runs a test every few seconds until it passes, for at most $1 seconds.
await() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || return 1
    pause 2
  done
}
