about: The functions that Kubernetes adds to CEL, and the corners in which other CEL engines differ. Each line is true.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: library}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    validations:
    - expression: object.?data.size.orValue('') == '1.5Gi' && object.metadata.?labels.team.orValue('none') == 'none' && !object.data[?'absent'].hasValue()
    - expression: |-
        [?object.?nope, ?object.?kind] == ['ConfigMap'] && object.?kind.optMap(k, k + 's').value() == 'ConfigMaps' && !has(object.?nope.deeper)
    - expression: |-
        object.data.all(k, v, v != '') && ['a'].transformMapEntry(i, v, {v: i}) == {'a': 0} && {'a': 1}.transformMap(k, v, v + 1) == {'a': 2}
    - expression: quantity(object.data.size) == quantity('1536Mi') && quantity('1').add(quantity('500m')).sub(1).asApproximateFloat() == 0.5 && !isQuantity('1GB')
    - expression: |-
        'a/b/c'.split('/', 2) == ['a', 'b/c'] && 'héllo'.substring(1, 3) == 'él' && size('héllo') == 5 && 'AbÉ'.lowerAscii() == 'abÉ'
    - expression: |-
        '%s has %d of %s'.format(['a', 2, ['x', 'y']]) == 'a has 2 of ["x", "y"]' && string(1.0) == '1'
    - expression: |-
        !'é'.matches('^\\w$') && 'a-b'.matches('^[\\w-.]+$') && 'a1b22'.findAll('[0-9]+') == ['1', '22']
    - expression: |-
        [1, 2, 3].sum() == 6 && [3, 1].min() == 1 && ['a', 'b'].indexOf('b') == 1 && sets.equivalent([1, 2], [2, 1, 1])
    - expression: url(object.data.url).getHostname() == 'api.example.com' && url(object.data.url).getPort() == '443' && url(object.data.url).getEscapedPath() == ''
    - expression: cidr('10.0.0.0/8').containsIP(object.data.ip) && ip(object.data.ip).family() == 4 && !isIP('010.0.0.1')
    - expression: semver('v1.30', true).isLessThan(semver('1.31.0')) && !format.dns1123Label().validate(object.metadata.name).hasValue()
    - expression: duration(object.data.ttl) > duration('1h') && string(duration('90m')) == '5400s' && timestamp('2024-02-28T12:00:00Z') + duration('24h') == timestamp('2024-02-29T12:00:00Z')
    - expression: |-
        object.data.orValue({}).size == '1.5Gi' && dyn(30) == 30.0 && dyn(30) < 30.5 && dyn(30) != '30' && type(object.data) == map && !has(oldObject.data)
    - expression: size(object.data) == 0
      message: only this one fails
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: library}
  spec: {policyName: library, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
  data: {size: 1.5Gi, url: 'https://api.example.com:443', ip: 10.1.2.3, ttl: 1h30m}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [library, only this one fails]
