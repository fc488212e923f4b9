apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: 2026-03-12T02:00:24Z
    generation: 1
    name: checkout
    namespace: shop
    resourceVersion: "48247"
    uid: edb8f1c7-3e43-474d-a38a-04fd969ecdb2
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: checkout
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: registry.example/shop/checkout:4.12.0
          name: checkout
          ports:
          - containerPort: 8080
            protocol: TCP
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: 2026-03-12T02:00:30Z
    generation: 1
    name: storefront
    namespace: shop
    resourceVersion: "48284"
    uid: bd4045ea-fac7-4366-a1b9-1a1e015c4b66
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: storefront
    template:
      metadata:
        labels:
          app: storefront
      spec:
        containers:
        - image: registry.example/shop/storefront:5.2.0
          name: storefront
          ports:
          - containerPort: 8080
            protocol: TCP
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: 2026-03-12T02:00:03Z
    generation: 1
    name: orders-db
    namespace: shop
    resourceVersion: "48321"
    uid: f9bde728-7daa-4a5b-abc5-1e1eccb397af
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: orders-db
    template:
      metadata:
        labels:
          app: orders-db
      spec:
        containers:
        - image: postgres:16.4
          name: postgres
          ports:
          - containerPort: 5432
            protocol: TCP
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: 2026-03-12T02:00:24Z
    name: checkout
    namespace: shop
    resourceVersion: "48358"
    uid: dbba4dd8-bd4f-40ec-a031-a701842e07ce
  spec:
    clusterIP: 10.96.12.44
    ports:
    - port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: checkout
    type: ClusterIP
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: 2026-03-12T02:00:03Z
    name: orders-db
    namespace: shop
    resourceVersion: "48395"
    uid: 54fcb2c9-352c-4178-a56f-9320fa68a562
  spec:
    clusterIP: 10.96.41.17
    ports:
    - port: 5432
      protocol: TCP
      targetPort: 5432
    selector:
      app: orders-db
    type: ClusterIP
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: 2026-03-12T02:00:30Z
    name: storefront
    namespace: shop
    resourceVersion: "49377"
    uid: f9a34637-0f4d-4593-a81e-eeb9fea6faa1
  spec:
    clusterIP: 10.96.12.80
    ports:
    - port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: maintenance-page
    type: ClusterIP
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: 2026-03-12T02:00:25Z
    labels:
      app: checkout
      pod-template-hash: 6d8f9c7b54
    name: checkout-6d8f9c7b54-k2x7m
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-6d8f9c7b54
      uid: 833796dd-880d-4354-a552-84e8beea3fd0
    resourceVersion: "48469"
    uid: 890a2246-0f29-433c-a7b5-18a81005a282
  spec:
    containers:
    - image: registry.example/shop/checkout:4.12.0
      name: checkout
      ports:
      - containerPort: 8080
        protocol: TCP
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: 2026-03-12T02:15:48Z
      status: "True"
      type: Ready
    containerStatuses:
    - name: checkout
      ready: true
      restartCount: 6
      state:
        running:
          startedAt: 2026-03-12T02:15:48Z
    phase: Running
    podIP: 10.244.1.17
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: 2026-03-12T02:00:28Z
    labels:
      app: checkout
      pod-template-hash: 6d8f9c7b54
    name: checkout-6d8f9c7b54-w9qzt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-6d8f9c7b54
      uid: 833796dd-880d-4354-a552-84e8beea3fd0
    resourceVersion: "48506"
    uid: 9cbe3e42-8364-4d05-ace8-8cbf0e62c512
  spec:
    containers:
    - image: registry.example/shop/checkout:4.12.0
      name: checkout
      ports:
      - containerPort: 8080
        protocol: TCP
    nodeName: worker-3
  status:
    conditions:
    - lastTransitionTime: 2026-03-12T02:15:52Z
      status: "True"
      type: Ready
    containerStatuses:
    - name: checkout
      ready: true
      restartCount: 6
      state:
        running:
          startedAt: 2026-03-12T02:15:52Z
    phase: Running
    podIP: 10.244.3.9
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: 2026-03-12T02:07:52Z
    labels:
      app: orders-db
    name: orders-db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: orders-db
      uid: f9bde728-7daa-4a5b-abc5-1e1eccb397af
    resourceVersion: "48543"
    uid: 08f4d837-0ea2-4cb8-a6da-21558ec73dd3
  spec:
    containers:
    - image: postgres:16.4
      name: postgres
      ports:
      - containerPort: 5432
        protocol: TCP
    nodeName: worker-3
  status:
    conditions:
    - lastTransitionTime: 2026-03-12T02:14:21Z
      status: "True"
      type: Ready
    containerStatuses:
    - name: postgres
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: 2026-03-12T02:14:21Z
    phase: Running
    podIP: 10.244.3.14
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: 2026-03-12T02:00:31Z
    labels:
      app: storefront
      pod-template-hash: 58b7d4c9f6
    name: storefront-58b7d4c9f6-4hjnd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: storefront-58b7d4c9f6
      uid: ae202f47-5f4c-4ce8-a80b-6989e85aa811
    resourceVersion: "48580"
    uid: 909323ac-bb3c-4d50-ae7e-110271315d47
  spec:
    containers:
    - image: registry.example/shop/storefront:5.2.0
      name: storefront
      ports:
      - containerPort: 8080
        protocol: TCP
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: 2026-03-12T02:00:39Z
      status: "True"
      type: Ready
    containerStatuses:
    - name: storefront
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: 2026-03-12T02:00:39Z
    phase: Running
    podIP: 10.244.1.18
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: 2026-03-12T02:00:34Z
    labels:
      app: storefront
      pod-template-hash: 58b7d4c9f6
    name: storefront-58b7d4c9f6-r6tvb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: storefront-58b7d4c9f6
      uid: ae202f47-5f4c-4ce8-a80b-6989e85aa811
    resourceVersion: "48617"
    uid: 89ab3f44-7cd3-4683-abcd-7901148c8cba
  spec:
    containers:
    - image: registry.example/shop/storefront:5.2.0
      name: storefront
      ports:
      - containerPort: 8080
        protocol: TCP
    nodeName: worker-3
  status:
    conditions:
    - lastTransitionTime: 2026-03-12T02:00:42Z
      status: "True"
      type: Ready
    containerStatuses:
    - name: storefront
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: 2026-03-12T02:00:42Z
    phase: Running
    podIP: 10.244.3.10
kind: List
metadata:
  resourceVersion: ""
