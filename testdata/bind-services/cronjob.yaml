about: A CronJob needs no mapping item, and stashes the mapping that upstream ships for it.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              initContainers:
                - {name: wait, image: "example.com/wait:1"}
              containers:
                - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      type: postgresql
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: batch/v1, kind: CronJob, name: report}
expect:
  exit: 0
  changed:
    - apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: report
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.jobTemplate.spec.template.metadata.annotations","containers":[{"path":".spec.jobTemplate.spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.jobTemplate.spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.jobTemplate.spec.template.spec.volumes"}]}'
      spec:
        schedule: 0 3 * * *
        jobTemplate:
          spec:
            template:
              metadata:
                annotations:
                  projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
                  projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c: postgresql
              spec:
                initContainers:
                  - name: wait
                    image: example.com/wait:1
                    volumeMounts:
                      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                        mountPath: /bindings/orders
                        readOnly: true
                    env:
                      - {name: SERVICE_BINDING_ROOT, value: /bindings}
                containers:
                  - name: app
                    image: example.com/app:1
                    volumeMounts:
                      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                        mountPath: /bindings/orders
                        readOnly: true
                    env:
                      - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumes:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    projected:
                      defaultMode: 420
                      sources:
                        - secret: {name: orders-login}
                        - downwardAPI:
                            items:
                              - path: type
                                fieldRef:
                                  fieldPath: metadata.annotations['projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c']
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        type: postgresql
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: batch/v1, kind: CronJob, name: report}
