about: A port that a Service lacks is reported for an Ingress, a route and a webhook, and so is a named targetPort that no selected pod has.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, labels: {app: web}}
  spec:
    containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports: [{name: http, port: 80, targetPort: http}, {name: admin, port: 81, targetPort: 8081}, {name: stats, port: 82, targetPort: stats}]
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    defaultBackend: {service: {name: web, port: {name: http}}}
    rules:
    - http:
        paths:
        - backend: {service: {name: web, port: {name: https}}}
        - backend: {service: {name: redirect, port: {name: use-annotation}}}
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: shop}
  spec: {rules: [{backendRefs: [{name: web, port: 80}, {name: web, port: 8081}]}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: web}
  webhooks: [{name: web.example.com, clientConfig: {service: {name: web, namespace: shop}}}]
expect:
  results:
  - {severity: warning, code: missing-port, resource: Service/web, mentions: [stats]}
  - {severity: warning, code: missing-port, resource: Ingress/web, mentions: [https, '80 (http)']}
  - {severity: warning, code: missing-port, resource: HTTPRoute/web, mentions: ['8081', '81 (admin)']}
  - {severity: warning, code: missing-port, resource: ValidatingWebhookConfiguration/web, mentions: ['443']}
