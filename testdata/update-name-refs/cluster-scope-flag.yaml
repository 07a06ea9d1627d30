about: An analysis is of the cluster-scoped kind only with clusterScope beside it.
items:
- apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata:
    name: own
    annotations:
      internal.kpt.dev/upstream-identifier: 'argoproj.io|AnalysisTemplate|default|errors'
- apiVersion: argoproj.io/v1alpha1
  kind: ClusterAnalysisTemplate
  metadata:
    name: fleet
    annotations:
      internal.kpt.dev/upstream-identifier: 'argoproj.io|ClusterAnalysisTemplate|default|errors'
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    strategy:
      canary:
        analysis:
          templates: [{templateName: errors}, {templateName: errors, clusterScope: true}]
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web}
    spec:
      strategy:
        canary:
          analysis:
            templates: [{templateName: own}, {templateName: fleet, clusterScope: true}]
