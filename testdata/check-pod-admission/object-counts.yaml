about: Quotas count objects of any kind, those that controllers make too, and a Service's load balancer and node ports.
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: none, namespace: lab}
  spec:
    hard:
      services.loadbalancers: 0
      count/replicasets.apps: 0
      count/jobs.batch: 0
      count/caches.orchard.example.com: 0
      gpu.deviceclass.resource.k8s.io/devices: 1
- {apiVersion: v1, kind: Service, metadata: {name: open, namespace: lab}, spec: {type: LoadBalancer, ports: [{port: 80}]}}
- {apiVersion: v1, kind: Service, metadata: {name: inner, namespace: lab}, spec: {ports: [{port: 80}]}}
- {apiVersion: orchard.example.com/v1, kind: Cache, metadata: {name: baskets, namespace: lab}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: lab}, spec: {template: &template {spec: {containers: [{name: app}]}}}}
- {apiVersion: batch/v1, kind: CronJob, metadata: {name: report, namespace: lab}, spec: {jobTemplate: {spec: {template: *template}}}}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: two, namespace: lab}
  spec: {devices: {requests: [{name: gpus, exactly: {deviceClassName: gpu, count: 2}}]}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: few, namespace: shop}, spec: {hard: {services.nodeports: 2, secrets: 1, configmaps: 1}}}
- {apiVersion: v1, kind: Service, metadata: {name: a, namespace: shop}, spec: {type: NodePort, ports: [{port: 80}, {port: 443}]}}
- apiVersion: v1
  kind: Service
  metadata: {name: b, namespace: shop}
  spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{port: 80}, {port: 443, nodePort: 30443}]}
- {apiVersion: v1, kind: Secret, metadata: {name: mail, namespace: shop}}
- {apiVersion: v1, kind: Secret, metadata: {name: db, namespace: shop}}
- {apiVersion: v1, kind: Secret, metadata: {name: stub, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
expect:
  exit: 1
  results:
  - {severity: error, code: exceeds-quota, resource: Service/open, mentions: [services.loadbalancers 1]}
  - {severity: error, code: exceeds-quota, resource: Cache/baskets}
  - {severity: error, code: exceeds-quota, resource: Deployment/web, mentions: [ReplicaSet]}
  - {severity: error, code: exceeds-quota, resource: CronJob/report, field: spec.jobTemplate, mentions: [count/jobs.batch]}
  - {severity: error, code: exceeds-quota, resource: ResourceClaim/two, mentions: [devices 2]}
  - {severity: warning, code: over-quota, resource: ResourceQuota/few, mentions: [services.nodeports 3, secrets 2]}
