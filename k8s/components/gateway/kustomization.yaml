# Routes by the Gateway API, in place of the Ingress.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [route.yaml]
patches:
  - patch: |
      { $patch: delete, apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: wakil } }
