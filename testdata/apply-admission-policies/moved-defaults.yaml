about: Where an edit would move a default, the old value is spelled out.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: pin}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{containers: [Object.spec.containers{name: 'app', image: 'example.com/app:1'}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: pin}
  spec: {policyName: pin, matchResources: {objectSelector: {matchLabels: {try: pin}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: team}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE], resources: [jobs]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'team': 'shop'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: team}
  spec: {policyName: team}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: port}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'replace', path: '/spec/ports/0/port', value: 8080}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: port}
  spec: {policyName: port}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, labels: {try: pin}}
  spec: {containers: [{name: app, image: example.com/app}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop}
  spec:
    template:
      metadata: {labels: {app: report}}
      spec: {restartPolicy: Never, containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {clusterIP: None, ports: [{port: 80}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop, labels: {try: pin}}
    spec: {containers: [{name: app, image: 'example.com/app:1', imagePullPolicy: Always}]}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: report, namespace: shop, labels: {team: shop, app: report}}
    spec:
      template:
        metadata: {labels: {app: report}}
        spec: {restartPolicy: Never, containers: [{name: app, image: 'example.com/app:1'}]}
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {clusterIP: None, ports: [{port: 8080, targetPort: 80}]}
then:
- remove:
  - MutatingAdmissionPolicyBinding/pin
  - MutatingAdmissionPolicyBinding/team
  - MutatingAdmissionPolicyBinding/port
