about: No rule judges a variable, cipher text or a setter's placeholder, or what depends on one. The rest is judged.
comments: true
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {variables: "true"}}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: APP_NAME # kpt-set: ${name}
    labels: {"${KEY}": "${ZONE}"}
  spec:
    replicas: ${REPLICAS}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: "${APP}"}}
      spec:
        volumes: ${VOLUMES}
        containers:
        - name: app
          image: example.com/app:1
          imagePullPolicy: Sometimes
          args: # kpt-set: ${args}
          - 8080
          volumeMounts: [{name: data, mountPath: /data}]
- apiVersion: v1
  kind: Secret
  metadata: {name: keys}
  type: kubernetes.io/dockerconfigjson
  data:
    .dockerconfigjson: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
  sops:
    mac: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
- apiVersion: v1
  kind: Service
  metadata:
    name: built
    annotations: {kustomize.config.k8s.io/id: "kind: Service"}
  spec: {type: ExternalName, externalName: $(HOST)}
- apiVersion: v1
  kind: Service
  metadata: {name: not-built}
  spec: {type: ExternalName, externalName: $(HOST)}
expect:
  exit: 1
  results:
  - {severity: error, resource: Deployment/APP_NAME, code: invalid-value, mentions: [imagePullPolicy]}
  - {severity: error, resource: Service/not-built, code: invalid-value, field: spec.externalName}
