apiVersion: v1
kind: Service
metadata:
  name: wakil
spec:
  ports: [{ name: http, port: 80, targetPort: http }]
