about: What Talos and istioctl read is not judged, but a resource that only has a wrong version is.
items:
- {apiVersion: v1alpha1, kind: HostnameConfig, hostname: orchard}
- {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {profile: minimal}}
- {apiVersion: v1alpha1, kind: Channel, metadata: {name: alerts}}
expect:
  exit: 1
  results:
  - {severity: error, code: unknown-kind, resource: Channel/alerts}
