apiVersion: fn.preadmit.dev/v1alpha1
kind: UpdateNameRefs
metadata:
  name: config
spec:
  renames:
    - {kind: Service, from: cart, to: basket, namespace: shop}
  nameReference:
    - kind: Service
      fieldSpecs:
        - {group: example.com, kind: LoadTest, path: spec/services}
