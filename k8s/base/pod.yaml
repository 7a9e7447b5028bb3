# A patch for every pod of Wakil's: its settings, and its lock-down.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # A Service named wakil-audit would otherwise add variables that begin with WAKIL_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: wakil
          envFrom: [{ configMapRef: { name: wakil } }, { secretRef: { name: wakil } }]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: authorities, mountPath: /etc/wakil, readOnly: true }]
      volumes: [{ name: authorities, configMap: { name: wakil-authorities, optional: true } }]
