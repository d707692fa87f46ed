#!/usr/bin/env bash
# Stands in for kubectl under --live. Its folder has a list for each resource, as RESOURCE.json, and for a user who may
# list only one namespace, RESOURCE.NAMESPACE. A file RESOURCE.error or VERB.error is printed, and fails the call.
cd "$(dirname "$0")" || exit
echo "$*" >>calls
[ ! -e "$1.hangs" ] || exec sleep 60
empty='{"apiVersion": "v1", "items": [], "kind": "List"}'
case $1 in
  config) echo staging ;;
  api-resources) cat resources ;;
  get)
    namespace=default
    for word; do [[ $word != --namespace=* ]] || namespace=${word#*=}; done
    if [[ $* != *--all-namespaces* && -e $2.$namespace ]]; then
      exec cat "$2.$namespace"
    elif [ -e "$2.error" ]; then
      echo "$empty"
      cat "$2.error" >&2
      exit 1
    fi
    cat "$2.json" 2>/dev/null || echo "$empty"
    ;;
  *) exit 1 ;;
esac
[ ! -e "$1.error" ] || ! cat "$1.error" >&2
