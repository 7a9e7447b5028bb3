# What each service has. A folder of ../services gives it a name.
resources: [deployment.yaml, service.yaml, scaling.yaml]
