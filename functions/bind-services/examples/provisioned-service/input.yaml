apiVersion: batch/v1
kind: CronJob
metadata:
  name: invoices
  namespace: shop
  labels: {queue: orders}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: send
              image: registry.example.com/shop/invoices:2.1.0
            - name: metrics
              image: registry.example.com/shop/statsd:0.9.1
---
# The broker lives in the cluster. This stub says what its Secret is called.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata:
  name: broker
  namespace: shop
  annotations:
    config.kubernetes.io/local-config: "true"
status:
  binding:
    name: broker-default-user
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: queue
  namespace: shop
spec:
  provider: shop-platform
  service: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, name: broker}
  workload:
    apiVersion: batch/v1
    kind: CronJob
    selector:
      matchLabels: {queue: orders}
    containers: [send]
