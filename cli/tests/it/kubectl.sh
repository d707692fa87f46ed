#!/usr/bin/env bash
# Stands in for kubectl, with files in the current folder. It adds each change to ./calls.
#   nodes       the nodes; one in ./booted has a boot ID, which is the number of its lines there
#   stuck       nodes that fail to drain or be cordoned
#   hanging     nodes whose drain goes on for as long as they are listed
#   pods, workloads, budgets, selectors
#               the rows of those listings; the first drain puts NAME.drained in place of NAME
[ "$1" != config ] || exec echo staging
shift
node=${*: -1}
rows() { [ ! -e "$1" ] || cat "$1"; }
lists() { rows "$1" | grep -qxF -- "$2"; }
case "$*" in
  drain*)
    printf 'drain %s\n' "$node" >>calls
    printf '%s\n' "$*" >last-drain
    printf '%s\n' "$node" >>cordoned
    for file in *.drained; do [ ! -e "$file" ] || mv "$file" "${file%.drained}"; done
    while lists hanging "$node"; do sleep 0.2; done
    ! lists stuck "$node"
    ;;
  cordon*)
    printf 'cordon %s\n' "${node#node/}" >>calls
    ! lists stuck "${node#node/}" && printf '%s\n' "${node#node/}" >>cordoned
    ;;
  uncordon*)
    printf 'uncordon %s\n' "${node#node/}" >>calls
    rows cordoned | grep -vxF -- "${node#node/}" >rest
    mv rest cordoned
    ;;
  "get nodes"*)
    while IFS= read -r node; do
      cordoned='<none>'
      ! lists cordoned "$node" || cordoned=true
      printf '%s True %s <none> %s\n' "$node" "$cordoned" "$(rows booted | grep -cxF -- "$node" | sed 's/^0$//')"
    done <nodes
    ;;
  "get pods --all-namespaces"*) rows pods ;;
  "get pods"*) rows pods | awk '{ print $3 }' ;;
  "get deployments"*) rows workloads ;;
  "get poddisruptionbudgets --all-namespaces"*) rows budgets ;;
  "get poddisruptionbudgets"*) rows selectors ;;
  get*) rows owners ;;
  *) printf '%s\n' "$*" >>calls ;;
esac
