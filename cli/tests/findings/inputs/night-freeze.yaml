apiVersion: karpenter.sh/v1
kind: NodePool
metadata: { name: default }
spec:
  disruption:
    budgets:
      - { nodes: "1" }
      - { nodes: "0", schedule: "0 20 * * *", duration: 10h }
