about: In a build we repair kinds, workloads and earlier names that kustomize does not know.
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: eu-web
    annotations:
      internal.config.kubernetes.io/previousKinds: Rollout
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: 'name: eu-web'
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-token
    annotations:
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: token
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: 'name: eu-token'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: storefront
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|settings'
      kustomize.config.k8s.io/id: 'name: storefront'
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec: {scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec:
    volumes:
    - configMap: {name: settings}
- apiVersion: serving.knative.dev/v1
  kind: Service
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec:
    template:
      spec:
        containers:
        - env: [{valueFrom: {secretKeyRef: {name: token}}}]
          envFrom: [{secretRef: {name: token}}]
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: train
    annotations:
      kustomize.config.k8s.io/id: 'name: train'
  spec:
    tasks:
    - template: {spec: {containers: [], imagePullSecrets: [{name: token}]}}
expect:
  exit: 0
  changed:
  - at: 3
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata:
      name: web
      annotations:
        kustomize.config.k8s.io/id: 'name: web'
    spec: {scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: eu-web}}
  - at: 4
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      annotations:
        kustomize.config.k8s.io/id: 'name: web'
    spec:
      volumes:
      - configMap: {name: storefront}
  - at: 5
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata:
      name: web
      annotations:
        kustomize.config.k8s.io/id: 'name: web'
    spec:
      template:
        spec:
          containers:
          - env: [{valueFrom: {secretKeyRef: {name: token}}}]
            envFrom: [{secretRef: {name: eu-token}}]
  - at: 6
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    metadata:
      name: train
      annotations:
        kustomize.config.k8s.io/id: 'name: train'
    spec:
      tasks:
      - template: {spec: {containers: [], imagePullSecrets: [{name: eu-token}]}}
