about: A Service keeps its address, also when the update leaves that out, and its load balancer's class.
base:
- apiVersion: v1
  kind: Service
  metadata: {name: to-headless, namespace: shop}
  spec: {ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: from-headless, namespace: shop}
  spec: {clusterIP: None, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: left-out, namespace: shop}
  spec: {clusterIP: 10.96.0.7, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: spelled-out, namespace: shop}
  spec: {ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: class, namespace: shop}
  spec: {type: LoadBalancer, ports: [{port: 80}]}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: to-headless, namespace: shop}
  spec: {clusterIP: None, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: from-headless, namespace: shop}
  spec: {type: NodePort, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: left-out, namespace: shop}
  spec: {ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: spelled-out, namespace: shop}
  spec: {clusterIP: 10.96.0.7, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: class, namespace: shop}
  spec: {type: LoadBalancer, loadBalancerClass: example.com/edge, ports: [{port: 80}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Service/to-headless, code: immutable-field, field: 'spec.clusterIP'}
  - {severity: error, resource: Service/from-headless, code: immutable-field, field: 'spec.clusterIP'}
  - {severity: error, resource: Service/class, code: immutable-field, field: 'spec.loadBalancerClass'}
