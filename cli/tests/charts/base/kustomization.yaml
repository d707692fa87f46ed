resources: [api.yaml]
configMapGenerator:
  - name: api
    literals: [MODE=live]
secretGenerator:
  - name: api
    literals: [TOKEN=example]
