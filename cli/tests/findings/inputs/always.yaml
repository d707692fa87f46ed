pack:
  drain:
    drainPods: true
