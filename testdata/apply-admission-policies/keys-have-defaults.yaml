about: A port with no protocol is the TCP port of its number, and finalizers merge as a set.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: ports}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{finalizers: ['example.com/b', 'example.com/c']}, spec: Object.spec{ports: [Object.spec.ports{port: 53, appProtocol: 'dns'}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: ports}
  spec: {policyName: ports}
- apiVersion: v1
  kind: Service
  metadata: {name: dns, namespace: shop, finalizers: [example.com/a, example.com/b]}
  spec: {clusterIP: None, ports: [{name: udp, port: 53, protocol: UDP}, {name: tcp, port: 53}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: dns, namespace: shop, finalizers: [example.com/a, example.com/b, example.com/c]}
    spec:
      clusterIP: None
      ports:
      - {name: udp, port: 53, protocol: UDP}
      - {name: tcp, port: 53, appProtocol: dns}
then:
- remove: [MutatingAdmissionPolicyBinding/ports]
