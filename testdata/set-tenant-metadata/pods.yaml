about: Pod metadata goes on Pods and templates, not on workloads, selectors or Services, and comes off again.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    podOptions:
      additionalMetadata:
        labels:
          example.com/cost-center: '0417'
        annotations:
          kubernetes.io/egress-bandwidth: 10M
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: oil-prod
    labels:
      app: web
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: report
    namespace: oil-prod
  spec:
    schedule: 0 3 * * *
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: app
              image: registry.example.com/app:1.4
- apiVersion: v1
  kind: Pod
  metadata:
    name: debug
    namespace: oil-prod
    labels:
      example.com/cost-center: none
  spec:
    containers:
    - name: app
      image: registry.example.com/app:1.4
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
  spec:
    selector:
      app: web
    ports:
    - port: 80
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: monitoring
  spec:
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: oil-prod
      labels:
        app: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
            example.com/cost-center: '0417'
          annotations:
            kubernetes.io/egress-bandwidth: 10M
        spec:
          containers:
          - name: app
            image: registry.example.com/app:1.4
  - apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: report
      namespace: oil-prod
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            metadata:
              labels:
                example.com/cost-center: '0417'
              annotations:
                kubernetes.io/egress-bandwidth: 10M
            spec:
              restartPolicy: Never
              containers:
              - name: app
                image: registry.example.com/app:1.4
  - apiVersion: v1
    kind: Pod
    metadata:
      name: debug
      namespace: oil-prod
      labels:
        example.com/cost-center: '0417'
      annotations:
        kubernetes.io/egress-bandwidth: 10M
    spec:
      containers:
      - name: app
        image: registry.example.com/app:1.4
  results:
  - severity: warning
    resource: DaemonSet/agent
    code: missing-namespace
    mentions:
    - monitoring
then:
- patch:
  - resource: Tenant/oil
    merge:
      spec:
        podOptions:
          additionalMetadata:
            labels:
              example.com/cost-center: null
- patch:
  - resource: Tenant/oil
    merge:
      spec:
        podOptions: null
