apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:04Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: d67bde9c-908d-4603-a37f-5dc514a264be
  kind: Event
  lastTimestamp: "2026-03-12T02:00:04Z"
  message: 'Successfully assigned shop/orders-db-0 to worker-2'
  metadata:
    name: orders-db-0.189b5c88e7a226e1
    namespace: shop
    uid: 5c88e7a2-26e1-4ad1-a04c-b8d30cd5d6ff
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:07Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: d67bde9c-908d-4603-a37f-5dc514a264be
  kind: Event
  lastTimestamp: "2026-03-12T02:00:07Z"
  message: 'AttachVolume.Attach succeeded for volume "pvc-0717031b-935f-431e-aa49-74ff41f4511b" '
  metadata:
    name: orders-db-0.189b8b5cc4df7eec
    namespace: shop
    uid: 8b5cc4df-7eec-4d32-a781-4eca4af047ae
  reason: SuccessfulAttachVolume
  source:
    component: attachdetach-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:25Z"
  involvedObject:
    kind: Pod
    name: checkout-6d8f9c7b54-k2x7m
    namespace: shop
    uid: 890a2246-0f29-433c-a7b5-18a81005a282
  kind: Event
  lastTimestamp: "2026-03-12T02:00:25Z"
  message: 'Successfully assigned shop/checkout-6d8f9c7b54-k2x7m to worker-1'
  metadata:
    name: checkout-6d8f9c7b54-k2x7m.189bac0f09c0f8bf
    namespace: shop
    uid: ac0f09c0-f8bf-4e7a-ab06-3d863255f16d
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:28Z"
  involvedObject:
    kind: Pod
    name: checkout-6d8f9c7b54-w9qzt
    namespace: shop
    uid: 9cbe3e42-8364-4d05-ace8-8cbf0e62c512
  kind: Event
  lastTimestamp: "2026-03-12T02:00:28Z"
  message: 'Successfully assigned shop/checkout-6d8f9c7b54-w9qzt to worker-3'
  metadata:
    name: checkout-6d8f9c7b54-w9qzt.189bcef7fc13a381
    namespace: shop
    uid: cef7fc13-a381-4093-affa-263548908877
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:31Z"
  involvedObject:
    kind: Pod
    name: storefront-58b7d4c9f6-4hjnd
    namespace: shop
    uid: 909323ac-bb3c-4d50-ae7e-110271315d47
  kind: Event
  lastTimestamp: "2026-03-12T02:00:31Z"
  message: 'Successfully assigned shop/storefront-58b7d4c9f6-4hjnd to worker-1'
  metadata:
    name: storefront-58b7d4c9f6-4hjnd.189b449777124b14
    namespace: shop
    uid: 44977712-4b14-46a8-ad66-7d0dd4c06209
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:00:34Z"
  involvedObject:
    kind: Pod
    name: storefront-58b7d4c9f6-r6tvb
    namespace: shop
    uid: 89ab3f44-7cd3-4683-abcd-7901148c8cba
  kind: Event
  lastTimestamp: "2026-03-12T02:00:34Z"
  message: 'Successfully assigned shop/storefront-58b7d4c9f6-r6tvb to worker-3'
  metadata:
    name: storefront-58b7d4c9f6-r6tvb.189b43700797e2f9
    namespace: shop
    uid: 43700797-e2f9-44ad-a8cc-f1355df32334
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:04:46Z"
  involvedObject:
    kind: Node
    name: worker-2
    uid: 1ce9fa3f-65c1-42f1-afe3-dc4ceb81f824
  kind: Event
  lastTimestamp: "2026-03-12T02:04:46Z"
  message: 'Node worker-2 status is now: NodeNotReady'
  metadata:
    name: worker-2.189bf33422b95e3b
    namespace: default
    uid: f33422b9-5e3b-4831-aade-dc93655de579
  reason: NodeNotReady
  source:
    component: kubelet
    host: worker-2
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:04:49Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: d67bde9c-908d-4603-a37f-5dc514a264be
  kind: Event
  lastTimestamp: "2026-03-12T02:04:49Z"
  message: 'Node is not ready'
  metadata:
    name: orders-db-0.189bf3e2e400523c
    namespace: shop
    uid: f3e2e400-523c-4068-a8ca-413bc55dc213
  reason: NodeNotReady
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:07:02Z"
  involvedObject:
    kind: Node
    name: worker-2
    uid: 1ce9fa3f-65c1-42f1-afe3-dc4ceb81f824
  kind: Event
  lastTimestamp: "2026-03-12T02:07:02Z"
  message: 'Deleting node worker-2 because it does not exist in the cloud provider'
  metadata:
    name: worker-2.189bc33352e36a52
    namespace: default
    uid: c33352e3-6a52-4830-a190-80a8f145ca61
  reason: DeletingNode
  source:
    component: cloud-node-lifecycle-controller
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-03-12T02:00:04Z"
  involvedObject:
    kind: StatefulSet
    name: orders-db
    namespace: shop
    uid: 1e529d2f-1ea4-4725-ad93-163b66df64d0
  kind: Event
  lastTimestamp: "2026-03-12T02:07:52Z"
  message: 'create Pod orders-db-0 in StatefulSet orders-db successful'
  metadata:
    name: orders-db.189b0b227dd23823
    namespace: shop
    uid: 0b227dd2-3823-4a0b-aa29-605d2857ea06
  reason: SuccessfulCreate
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:07:52Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: 08f4d837-0ea2-4cb8-a6da-21558ec73dd3
  kind: Event
  lastTimestamp: "2026-03-12T02:07:52Z"
  message: 'Successfully assigned shop/orders-db-0 to worker-3'
  metadata:
    name: orders-db-0.189bc996ee030afc
    namespace: shop
    uid: c996ee03-0afc-47d5-a958-3b72358baec6
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:07:52Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: 08f4d837-0ea2-4cb8-a6da-21558ec73dd3
  kind: Event
  lastTimestamp: "2026-03-12T02:07:52Z"
  message: 'Multi-Attach error for volume "pvc-0717031b-935f-431e-aa49-74ff41f4511b" Volume is already exclusively attached to one node and can''t be attached to another'
  metadata:
    name: orders-db-0.189b13a37e89af2d
    namespace: shop
    uid: 13a37e89-af2d-4a28-a5c3-0c1e895ca8ca
  reason: FailedAttachVolume
  source:
    component: attachdetach-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-03-12T02:14:04Z"
  involvedObject:
    kind: Pod
    name: orders-db-0
    namespace: shop
    uid: 08f4d837-0ea2-4cb8-a6da-21558ec73dd3
  kind: Event
  lastTimestamp: "2026-03-12T02:14:04Z"
  message: 'AttachVolume.Attach succeeded for volume "pvc-0717031b-935f-431e-aa49-74ff41f4511b" '
  metadata:
    name: orders-db-0.189b09c5ad78abd4
    namespace: shop
    uid: 09c5ad78-abd4-4464-a2f8-5383accdcf8e
  reason: SuccessfulAttachVolume
  source:
    component: attachdetach-controller
  type: Normal
- apiVersion: v1
  count: 49
  firstTimestamp: "2026-03-12T02:05:01Z"
  involvedObject:
    fieldPath: spec.containers{checkout}
    kind: Pod
    name: checkout-6d8f9c7b54-k2x7m
    namespace: shop
    uid: 890a2246-0f29-433c-a7b5-18a81005a282
  kind: Event
  lastTimestamp: "2026-03-12T02:15:27Z"
  message: 'Back-off restarting failed container checkout in pod checkout-6d8f9c7b54-k2x7m_shop(890a2246-0f29-433c-a7b5-18a81005a282)'
  metadata:
    name: checkout-6d8f9c7b54-k2x7m.189b8619e69149a7
    namespace: shop
    uid: 8619e691-49a7-4c64-a6a5-787ca7e3e503
  reason: BackOff
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 49
  firstTimestamp: "2026-03-12T02:05:05Z"
  involvedObject:
    fieldPath: spec.containers{checkout}
    kind: Pod
    name: checkout-6d8f9c7b54-w9qzt
    namespace: shop
    uid: 9cbe3e42-8364-4d05-ace8-8cbf0e62c512
  kind: Event
  lastTimestamp: "2026-03-12T02:15:31Z"
  message: 'Back-off restarting failed container checkout in pod checkout-6d8f9c7b54-w9qzt_shop(9cbe3e42-8364-4d05-ace8-8cbf0e62c512)'
  metadata:
    name: checkout-6d8f9c7b54-w9qzt.189bce45ae2ddb85
    namespace: shop
    uid: ce45ae2d-db85-4010-a627-5234240c8855
  reason: BackOff
  source:
    component: kubelet
    host: worker-3
  type: Warning
kind: List
