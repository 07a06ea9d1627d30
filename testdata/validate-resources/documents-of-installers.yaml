about: What Talos, OpenShift's installer and istioctl read is not judged, but a resource with a wrong version is.
items:
- {apiVersion: v1alpha1, kind: HostnameConfig, hostname: orchard}
- {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {profile: minimal}}
- {apiVersion: v1beta1, kind: AgentConfig, metadata: {name: orchard}, hosts: []}
- {apiVersion: v1alpha1, kind: Channel, metadata: {name: alerts}, spec: {room: ops}}
- {apiVersion: v1beta1, kind: ConfigMap, metadata: {name: settings}}
expect:
  exit: 1
  results:
  - {severity: error, code: unknown-kind, resource: Channel/alerts}
  - {severity: error, code: unknown-kind, resource: ConfigMap/settings}
