apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wakil
  # Other controllers need the same: no buffering of replies, 20 MB bodies, and long replies.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-body-size: 21m
    nginx.ingress.kubernetes.io/proxy-read-timeout: '600'
spec:
  rules:
    - host: wakil.localhost
      http:
        paths:
          # Written by `npm run generate` from libs/contracts/src/route-prefixes.ts.
          - path: /v1/sessions
            pathType: Prefix
            backend: { service: { name: wakil-session, port: { name: http } } }
          - path: /v1/knowledge
            pathType: Prefix
            backend: { service: { name: wakil-knowledge, port: { name: http } } }
          - path: /v1/runs
            pathType: Prefix
            backend: { service: { name: wakil-action, port: { name: http } } }
          - path: /mcp
            pathType: Prefix
            backend: { service: { name: wakil-action, port: { name: http } } }
          - path: /v1/audit
            pathType: Prefix
            backend: { service: { name: wakil-audit, port: { name: http } } }
          - path: /v1/conversations
            pathType: Prefix
            backend: { service: { name: wakil-conversation, port: { name: http } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: wakil-config, port: { name: http } } }
          # End of what is generated.
