#!/usr/bin/env bash
# Stands in for kubectl. The nodes are the lines of ./nodes, and those in ./stuck fail to drain or be cordoned.
[ "$1" != config ] || exec echo staging
shift
node=${*: -1}
case "$1 $2 $*" in
  drain*)
    printf 'drain %s\n' "$node" >>calls
    printf '%s\n' "$node" >>cordoned
    ! grep -qxF -- "$node" stuck
    ;;
  cordon*)
    printf 'cordon %s\n' "$node" >>calls
    ! grep -qxF -- "${node#node/}" stuck
    ;;
  uncordon*)
    printf 'uncordon %s\n' "$node" >>calls
    grep -vxF -- "$node" cordoned >rest
    mv rest cordoned
    ;;
  *unschedulable*) sed 's|^|node/|' cordoned ;;
  "get nodes"*custom-columns*) sed 's/$/ True/' nodes ;;
  "get nodes"*) sed 's|^|node/|' nodes ;;
  get*) ;;
  *) printf '%s\n' "$*" >>calls ;;
esac
