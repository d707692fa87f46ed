"""Arguments and fragments that several groups of cases use."""

DS = "--ignore-daemonsets"
FIRST = f"node-1 {DS}"
# A drain that never finishes needs a timeout, or it could not be recorded.
BRIEF = f"{FIRST} --timeout=13s"

# A label that pods of different owners share, and its selector.
FRONT = {"tier": "front"}
FRONT_PODS = {"matchLabels": FRONT}

PARALLEL = {"podManagementPolicy": "Parallel"}
