about: No rule judges cipher text, and no message about a custom resource shows a password or a Secret's data.
files:
  all.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: logins.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Login, plural: logins}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                x-kubernetes-validations:
                - {rule: "!has(self.password) || self.password.size() > 9", messageExpression: "self.password + ' is short'", message: too short}
                properties:
                  password: {type: string, format: password}
                  pin: {type: string, format: password, x-kubernetes-validations: [{rule: int(self) > 0}]}
                  code: {type: string, pattern: '^[0-9]+$', x-kubernetes-validations: [{rule: self.size() == 4}]}
                  template:
                    type: object
                    properties:
                      kind: {type: string}
                      stringData: {type: object, additionalProperties: {type: string, format: uuid}}
    ---
    apiVersion: example.com/v1
    kind: Login
    metadata: {name: shop, namespace: default}
    spec:
      password: hunter2
      pin: hunter3
      code: ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]
      template: {kind: Secret, stringData: {id: hunter4}}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, mentions: [too short]}
    - {severity: error, mentions: [spec.pin, not an int]}
    - {severity: error, mentions: [stringData.id, UUID]}
  stdout: {lacks: [hunter2 is, '"hunter', ': hunter3)', '\"hunter']}
