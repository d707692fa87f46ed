tag: "1.0"
team: shop
logLevel: info
workloadKind: Deployment
minReplicas: 3
maxReplicas: 9
minAvailable: 2
grace: 30
memory: 128Mi
probe: true
preStop: true
privileged: false
portName: http
migrate: false
networkPolicy: false
quota: 20
names: { account: web, config: web, secret: web }
uses: { account: web, config: web, secret: web }
service: { enabled: true, app: web }
cache: { replicas: 3, claimLabel: v1 }
