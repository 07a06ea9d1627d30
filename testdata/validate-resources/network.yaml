about: A Service's fields fit its type, and hosts, paths and addresses have forms.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: no-ports, namespace: shop}
  spec: {selector: {app: web}}
- apiVersion: v1
  kind: Service
  metadata: {name: unnamed, namespace: shop}
  spec: {ports: [{name: a, port: 80}, {port: 81}]}
- apiVersion: v1
  kind: Service
  metadata: {name: same-port, namespace: shop}
  spec: {ports: [{name: a, port: 80}, {name: b, port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: node-port, namespace: shop}
  spec: {ports: [{port: 80, nodePort: 30080}]}
- apiVersion: v1
  kind: Service
  metadata: {name: headless, namespace: shop}
  spec: {type: NodePort, clusterIP: None, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: type-follows, namespace: shop}
  spec: {type: Nodeport, ports: [{port: 80, nodePort: 30080}]}
- apiVersion: v1
  kind: Service
  metadata: {name: external, namespace: shop}
  spec: {type: ExternalName, externalName: "https://example.com"}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: host, namespace: shop}
  spec: {rules: [{host: "example.com:443"}]}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: path, namespace: shop}
  spec: {rules: [{http: {paths: [{path: api, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: path-type, namespace: shop}
  spec: {rules: [{http: {paths: [{path: /, backend: {service: {name: web, port: {number: 80}}}}]}}]}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: except, namespace: shop}
  spec: {egress: [{to: [{ipBlock: {cidr: 10.0.0.0/16, except: [10.1.0.0/24]}}]}]}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: peer, namespace: shop}
  spec: {ingress: [{from: [{podSelector: {}, ipBlock: {cidr: 10.0.0.0/8}}]}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: family, namespace: shop}
  addressType: IPv6
  endpoints: [{addresses: [192.0.2.7]}]
expect:
  exit: 1
  results:
  - {severity: error, resource: Service/no-ports, code: missing-field, field: spec.ports}
  - {severity: error, resource: Service/unnamed, code: missing-field, field: "spec.ports[1].name"}
  - {severity: error, resource: Service/same-port, code: duplicate-entry, field: "spec.ports[1].port"}
  - {severity: error, resource: Service/node-port, code: invalid-value, field: "spec.ports[0].nodePort"}
  - {severity: error, resource: Service/headless, code: invalid-value, field: spec.clusterIP}
  - {severity: error, resource: Service/type-follows, code: invalid-value, field: spec.type}
  - {severity: error, resource: Service/external, code: invalid-value, field: spec.externalName}
  - {severity: error, resource: Ingress/host, code: invalid-value, field: "spec.rules[0].host"}
  - {severity: error, resource: Ingress/path, code: invalid-value, field: "spec.rules[0].http.paths[0].path"}
  - {severity: error, resource: Ingress/path-type, code: missing-field, field: "spec.rules[0].http.paths[0].pathType"}
  - {severity: error, resource: NetworkPolicy/except, code: invalid-value, field: "spec.egress[0].to[0].ipBlock.except[0]"}
  - {severity: error, resource: NetworkPolicy/peer, code: invalid-value, field: "spec.ingress[0].from[0].ipBlock"}
  - {severity: error, resource: EndpointSlice/family, code: invalid-value, field: "endpoints[0].addresses[0]"}
