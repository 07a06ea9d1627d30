about: A possible reference is printed in a pipe, unless its resource accepts it.
stream: true
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: basket
    annotations: {internal.kpt.dev/upstream-identifier: '|Service|default|cart'}
- apiVersion: example.com/v1
  kind: Probe
  metadata: {name: heard}
  spec: {host: cart}
- apiVersion: example.com/v1
  kind: Probe
  metadata:
    name: accepted
    annotations: {preadmit.dev/accept: possible-reference}
  spec: {host: cart}
expect:
  exit: 0
  results:
  - {severity: info, code: possible-reference, mentions: [Probe heard, spec.host, basket]}
