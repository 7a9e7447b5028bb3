apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wakil
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: wakil }
  policyTypes: [Ingress, Egress]
  # Services never call each other. Label the namespaces of the ingress controller and of Prometheus.
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { wakil/client: 'true' } } }]
      ports: [{ port: http }]
  egress:
    # To any address, since Cloud DNS and NodeLocal DNSCache answer from the node, which no selector matches.
    - ports: [{ port: 53, protocol: UDP }, { port: 53 }]
---
# The address guard again, in the network. Each of WAKIL_PRIVATE_ORIGINS needs a policy of its own.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wakil-to-public-apis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: wakil }
    matchExpressions: [{ key: app.kubernetes.io/component, operator: NotIn, values: [migrate] }]
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: { cidr: '2000::/3' }
