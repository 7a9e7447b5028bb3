apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: wakil
  namespace: wakil
spec:
  # Put your own Gateway and host in place of each `example`. TLS ends at the Gateway.
  parentRefs: [{ name: example, namespace: example }]
  hostnames: [wakil.example]
  rules:
    # Written by `npm run generate` from libs/contracts/src/route-prefixes.ts.
    - matches: [{ path: { type: PathPrefix, value: /v1/sessions } }]
      backendRefs: [{ name: wakil-session, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /oauth } }]
      backendRefs: [{ name: wakil-session, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /.well-known/oauth-authorization-server } }]
      backendRefs: [{ name: wakil-session, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /.well-known/oauth-protected-resource } }]
      backendRefs: [{ name: wakil-session, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/knowledge } }]
      backendRefs: [{ name: wakil-knowledge, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/runs } }]
      backendRefs: [{ name: wakil-action, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /mcp } }]
      backendRefs: [{ name: wakil-action, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/audit } }]
      backendRefs: [{ name: wakil-audit, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/webhooks } }]
      backendRefs: [{ name: wakil-audit, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/conversations } }]
      backendRefs: [{ name: wakil-conversation, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: /v1/channels } }]
      backendRefs: [{ name: wakil-conversation, port: 80 }]
      timeouts: { request: 10m }
    - matches: [{ path: { type: PathPrefix, value: / } }]
      backendRefs: [{ name: wakil-config, port: 80 }]
      timeouts: { request: 10m }
    # End of what is generated.
