apiVersion: v1
items:
- apiVersion: v1
  count: 37
  eventTime: null
  firstTimestamp: "2024-03-05T10:02:12Z"
  involvedObject:
    fieldPath: spec.containers{app}
    kind: Pod
    name: picker-0
    namespace: orchard
    uid: 0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4
  kind: Event
  lastTimestamp: "2024-03-05T10:11:12Z"
  message: Back-off restarting failed
    container
  metadata:
    uid: 6a90d7f2-31c8-4b0e-a6d1-e4f07c2b9851
  reason: BackOff
  source:
    component: kubelet
    host: wk-alder
  type: Warning
- apiVersion: events.k8s.io/v1
  deprecatedLastTimestamp: null
  eventTime: "2024-03-05T10:00:00.250000Z"
  kind: Event
  note: '0/3 nodes are available: 3 Insufficient cpu.'
  reason: FailedScheduling
  regarding:
    kind: Pod
    name: picker-1
    namespace: orchard
  reportingController: default-scheduler
  series:
    count: 4
    lastObservedTime: "2024-03-05T10:05:00.250000Z"
  type: Warning
kind: List
metadata:
  resourceVersion: ""
