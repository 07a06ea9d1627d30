about: Text in a ConfigMap is quiet if it is a template, is YAML with tags or several documents, or has another ending.
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      alerts.yaml: |
        {{- range .Teams }}
        - team: {{ .Name }}
        {{- end }}
      page.json: |
        {"retries": {{ .Retries }}}
      home.yml: |
        lights: !include lights.yml
        ---
        colour: green
      events.jsonl: |
        {"fruit": "apple"}
        {"fruit": "pear"}
run: [check]
expect:
  exit: 0
