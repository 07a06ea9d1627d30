about: A new container, volume or account is written without what the server fills in, but an emptyDir stays.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: agent}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{serviceAccountName: 'default', dnsPolicy: 'ClusterFirst', volumes: [Object.spec.volumes{name: 'cache', emptyDir: Object.spec.volumes.emptyDir{}}],
            containers: [Object.spec.containers{name: 'agent', image: 'example.com/agent:2', imagePullPolicy: 'IfNotPresent',
              ports: [Object.spec.containers.ports{containerPort: 9090, protocol: 'TCP'}],
              readinessProbe: Object.spec.containers.readinessProbe{httpGet: Object.spec.containers.readinessProbe.httpGet{port: 9090}, periodSeconds: 10}}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: agent}
  spec: {policyName: agent}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers:
      - {name: app, image: 'example.com/app:1'}
      - name: agent
        image: example.com/agent:2
        ports: [{containerPort: 9090}]
        readinessProbe: {httpGet: {port: 9090}}
      volumes: [{name: cache, emptyDir: {}}]
