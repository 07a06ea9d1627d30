about: A mapped group of any name is checked, and placeholders come from names, containers, directives and literals.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: inline}
items:
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: acme.example.com}
  spec:
    resources:
    - kind: Shelf
      metadataMapping: {name: label, nameValueTemplate: 'shelf-{{value}}'}
      containers: [{type: folder, tfField: parent_folder}]
      directives: [force_destroy]
    - kind: Book
      resourceReferences:
      - tfField: shelf
        key: shelfRef
        gvk: {group: acme.example.com, kind: Shelf}
        valueTemplate: '{{parent_folder}}/{{label}}/{{force_destroy}}/{{room.floor_name}}'
      - tfField: owner
        types: [{key: user, jsonSchemaType: string, valueTemplate: '{{value}}@{{domain}}'}]
      - tfField: copies
        types: [{key: count, jsonSchemaType: integer}]
- apiVersion: acme.example.com/v1beta1
  kind: Shelf
  metadata:
    name: top
    annotations: {cnrm.cloud.google.com/folder-id: '55', cnrm.cloud.google.com/force-destroy: 'true'}
  spec: {resourceID: unused, room: {floorName: attic}}
- apiVersion: acme.example.com/v1beta1
  kind: Book
  metadata: {name: atlas}
  spec: {shelfRef: {name: top}, owner: {user: ops}, domain: example.com, copies: {count: 3}}
expect:
  exit: 0
  changed:
  - apiVersion: acme.example.com/v1beta1
    kind: Book
    metadata: {name: atlas}
    spec: {shelf: 55/shelf-top/true/attic, owner: ops@example.com, domain: example.com, copies: 3}
