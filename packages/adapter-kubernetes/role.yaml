# All that KubernetesAdapter needs. Give it a namespace of its own: whoever can create pods in a namespace can read its
# secrets, and RBAC cannot keep exec to the adapter's own pods.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: termyard
rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [create, delete, list, watch]
  # A WebSocket opens with GET. Kubernetes 1.35 and later ask for create as well.
  - apiGroups: ['']
    resources: [pods/exec, pods/attach]
    verbs: [get, create]
