# The fields of kustomize's Kustomization, in the shape of one. `"*"` stands for any key.
# Flux turns a number or a boolean into a string where this says `text`, and keeps a value as it is where this says `~`.
# The fields that Go embeds in a type, such as a generator's `name`, are strings that Flux does not convert.
apiVersion: ~
kind: ~
metadata: {name: text, namespace: text, labels: &texts {"*": text}, annotations: *texts}
openapi: *texts
resources: [text]
bases: [text]
components: [text]
crds: [text]
configurations: [text]
generators: [text]
transformers: [text]
validators: [text]
buildMetadata: [text]
namePrefix: text
nameSuffix: text
namespace: text
commonLabels: *texts
commonAnnotations: *texts
labels: [{pairs: *texts, includeSelectors: ~, includeTemplates: ~, includeVolumeClaimTemplates: ~, fields: ~}]
images: &images [{name: text, newName: text, newTag: text, tagSuffix: text, digest: text}]
imageTags: *images
replicas: [{name: text, count: ~}]
patches: &patches
  - path: text
    patch: text
    options: ~
    target: {group: ~, version: ~, kind: ~, name: ~, namespace: ~, labelSelector: text, annotationSelector: text}
patchesJson6902: *patches
patchesStrategicMerge: [text]
replacements:
  - path: text
    source: {group: ~, version: ~, kind: ~, name: ~, namespace: ~, fieldPath: ~, options: ~}
    sourceValue: ~
    targets:
      - select: &selector {group: ~, version: ~, kind: ~, name: ~, namespace: ~, labelSelector: ~, annotationSelector: ~}
        reject: [*selector]
        fieldPaths: ~
        options: {delimiter: ~, index: ~, encoding: ~, create: ~}
vars: [{name: text, objref: ~, fieldref: {fieldPath: text}}]
generatorOptions: {labels: *texts, annotations: *texts, disableNameSuffixHash: ~, immutable: ~}
configMapGenerator:
  - &generator
    name: ~
    namespace: ~
    behavior: ~
    literals: ~
    files: ~
    envs: ~
    env: ~
    options: {labels: ~, annotations: ~, disableNameSuffixHash: ~, immutable: ~}
secretGenerator: [{<<: *generator, type: text}]
sortOptions: ~
helmGlobals: ~
helmCharts: ~
helmChartInflationGenerator: ~
