apiVersion: v1
kind: Pod
metadata:
  name: picker-0
  namespace: orchard
  ownerReferences:
  - controller: true
    kind: StatefulSet
    name: picker
  uid: 0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4
spec:
  containers:
  - env:
    - name: MODE
      value: slow
    image: registry.example/picker:4
    name: app
    resources:
      limits:
        memory: 64Mi
  nodeName: wk-alder
  volumes:
  - name: crates
    persistentVolumeClaim:
      claimName: crates-picker
status:
  conditions:
  - lastTransitionTime: "2024-03-05T10:02:00Z"
    status: "True"
    type: PodScheduled
  - lastTransitionTime: "2024-03-05T10:10:47Z"
    reason: ContainersNotReady
    status: "False"
    type: Ready
  containerStatuses:
  - containerID: containerd://7be1f04c9a2d
    lastState:
      terminated:
        containerID: containerd://7be1f04c9a2d
        exitCode: 137
        finishedAt: "2024-03-05T10:10:46Z"
        reason: OOMKilled
    name: app
    ready: false
    restartCount: 5
    state:
      waiting:
        reason: CrashLoopBackOff
  phase: Running
---
apiVersion: v1
kind: Service
metadata:
  name: picker
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: press
  namespace: orchard
spec:
  strategy:
    type: Recreate
status:
  conditions:
  - lastTransitionTime: "2024-03-05T10:09:00Z"
    reason: ProgressDeadlineExceeded
    status: "False"
    type: Progressing
