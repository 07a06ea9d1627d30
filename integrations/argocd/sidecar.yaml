# A strategic merge patch that adds the plugin to Argo CD. Put your own image in it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-repo-server
spec:
  template:
    spec:
      containers:
        - name: preadmit
          image: registry.example.com/preadmit/argocd:v1
          command: [/var/run/argocd/argocd-cmp-server]
          securityContext:
            runAsNonRoot: true
            runAsUser: 999
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: var-files, mountPath: /var/run/argocd}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
            # Argo CD asks that a plugin not share the server's /tmp.
            - {name: preadmit-tmp, mountPath: /tmp}
      volumes:
        - {name: preadmit-tmp, emptyDir: {}}
