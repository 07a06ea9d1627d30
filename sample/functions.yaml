# The pipeline for: kustomize build --enable-alpha-plugins --enable-exec
apiVersion: fn.preadmit.dev/v1alpha1
kind: UpdateNameRefs
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: update-name-refs}"
spec:
  renames:
    - {kind: ConfigMap, from: web-config, to: storefront-settings}
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: BindServices
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: bind-services}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: SetTenantMetadata
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: set-tenant-metadata}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: InjectGcsfuse
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: inject-gcsfuse}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: ResolveKccRefs
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: resolve-kcc-refs}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: ApplyAdmissionPolicies
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: apply-admission-policies}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: ValidateResources
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: validate-resources}"
---
apiVersion: fn.preadmit.dev/v1alpha1
kind: CheckPodAdmission
metadata:
  name: config
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: check-pod-admission}"
