apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wakil
# For any controller that buffers no replies, takes 21 MB bodies, and lets a reply last ten minutes.
spec:
  rules:
    - host: wakil.localhost
      http:
        paths:
          # Written by `npm run generate` from libs/contracts/src/route-prefixes.ts.
          - path: /v1/sessions
            pathType: Prefix
            backend: { service: { name: wakil-session, port: { name: http } } }
          - path: /oauth
            pathType: Prefix
            backend: { service: { name: wakil-session, port: { name: http } } }
          - path: /.well-known/oauth-authorization-server
            pathType: Prefix
            backend: { service: { name: wakil-session, port: { name: http } } }
          - path: /.well-known/oauth-protected-resource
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
          - path: /v1/webhooks
            pathType: Prefix
            backend: { service: { name: wakil-audit, port: { name: http } } }
          - path: /v1/conversations
            pathType: Prefix
            backend: { service: { name: wakil-conversation, port: { name: http } } }
          - path: /v1/channels
            pathType: Prefix
            backend: { service: { name: wakil-conversation, port: { name: http } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: wakil-config, port: { name: http } } }
          # End of what is generated.
