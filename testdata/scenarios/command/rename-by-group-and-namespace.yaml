about: A group and a namespace choose among resources of the same name.
files:
  all.yaml: |
    apiVersion: networking.istio.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: a}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: a}
    ---
    apiVersion: networking.istio.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: b}
run: [rename, gateway.networking.istio.io, a/edge, door]
expect:
  exit: 0
  files:
    all.yaml:
      is: |
        apiVersion: networking.istio.io/v1
        kind: Gateway
        metadata: {name: door, namespace: a}
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge, namespace: a}
        ---
        apiVersion: networking.istio.io/v1
        kind: Gateway
        metadata: {name: edge, namespace: b}
