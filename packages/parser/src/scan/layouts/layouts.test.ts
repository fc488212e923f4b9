import { describe, expect, test } from "vitest";
import { originOfPath, readHeading } from "./index.ts";

const UID = "0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4";
const ID = "7be1f04c".repeat(8);
const POD = { namespace: "orchard", pod: "picker-0" };
const APP = { ...POD, container: "app", component: "app" };
const DEPLOYMENT = { namespace: "orchard", workload: "picker", workloadKind: "Deployment" };

describe("paths", () => {
  test.each([
    [`var/log/pods/orchard_picker-0_${UID}/app/3.log.20240305-101112.gz`, { ...APP, podUid: UID }],
    [`var/log/containers/picker-0_orchard_app-${ID}.log`, { ...APP, containerId: ID }],
    [`dev-worker2/pods/orchard_picker-0_${UID}/app/0.log`, { ...APP, podUid: UID, node: "dev-worker2" }],
    ["dev-control-plane/kubelet.log", { node: "dev-control-plane", component: "kubelet" }],
    ["namespaces/orchard/pods/picker-0/app/app/logs/previous.insecure.log", { ...APP, previous: true }],
    ["host_service_logs/masters/crio_service.log", { component: "crio" }],
    ["nodes/wk-alder/wk-alder_logs_kubelet.gz", { node: "wk-alder", component: "kubelet" }],
    ["cluster-resources/pods/logs/orchard/picker-0/app-previous.log", { ...APP, previous: true }],
    ["orchard/picker-6b7d9c5f84-x2kqp/logs.txt", { namespace: "orchard", pod: "picker-6b7d9c5f84-x2kqp" }],
    ["inspection-report/snap.microk8s.daemon-kubelite/journal.log", { component: "kubelite" }],
    ["sosreport-wk-alder-03712345-2024-03-05-qwhzkta/var/log/messages-20240301", { node: "wk-alder" }],
    [
      "sosreport-wk-alder-2024-03-05-qwhzkta/sos_commands/crio/journalctl_--no-pager_--unit_crio",
      { node: "wk-alder", component: "crio" },
    ],
    ["sos_commands/kubernetes/pods/kubectl_--namespace_orchard_logs_picker-0_-c_app", APP],
    ["support-bundle-2024/app/logs/picker-x2kqp/app.log", { pod: "picker-x2kqp", container: "app", component: "app" }],
    [
      "rke2/podlogs/kube-system-etcd-wk-alder-previous",
      { namespace: "kube-system", pod: "etcd-wk-alder", previous: true },
    ],
    ["nodes/wk-alder/kubelet-status.txt", { node: "wk-alder" }],
    ["logs/picker.previous.log", { previous: true }],
    ["kube-apiserver.log.2.gz", { component: "kube-apiserver" }],
  ])("%s names its writer under any prefix", (path, origin) => {
    expect(originOfPath(path)).toEqual(origin);
    expect(originOfPath(`Case 7/bundle.tar.gz/${path}`)).toEqual(origin);
  });

  test.each(["downloads/incident/logs.txt", "celery-worker/app.log", "nodes/old/notes.txt", "a_b_c/app/0.log"])(
    "%s names nobody",
    (path) => expect(originOfPath(path)).toEqual({}),
  );
});

describe("headings", () => {
  test.each([
    ["==> coredns [5c1d0e9ab372] <==", { container: "coredns", component: "coredns", containerId: "5c1d0e9ab372" }],
    ["* ==> kubelet <==", { component: "kubelet" }],
    ["==> describe nodes <==", {}],
    [`==> /var/log/containers/picker-0_orchard_app-${ID}.log <==`, { ...APP, containerId: ID }],
    ["==== START logs for container app of pod orchard/picker-0 ====", APP],
    ["$ kubectl -n orchard logs --tail 50 picker-0 -c app -p | grep -c x", { ...APP, previous: true }],
    ["[root@cp-1 ~]# oc logs pod/picker-0 app --namespace=orchard", APP],
    ["PS C:\\Users\\ops> kubectl logs deploy/picker -norchard", DEPLOYMENT],
    ["➜  kubectl logs -n orchard picker-0", POD],
    ["➜  ~ cat /etc/hosts", {}],
    ["(⎈|dev:orchard) ~/infra main ❯ kubectl logs deployment.apps/picker -n orchard", DEPLOYMENT],
    ["└─# kubectl logs -n orchard picker-0", POD],
    ["┌─── Previous Logs(orchard/picker-0:app)[1m] ───┐", { ...APP, previous: true }],
    ["─── Logs(orchard/picker)[tail] ───", { namespace: "orchard", workload: "picker" }],
    ["➜  infra git:(main) ✗ k describe po picker-0 -n orchard", POD],
    ["# kubectl logs $(kubectl get pod -o name) -n orchard", { namespace: "orchard" }],
    ["kubectl get events -n orchard", { namespace: "orchard" }],
    ["ops@wk-alder:~$ sudo journalctl -xeu kubelet.service", { component: "kubelet" }],
    ["ops@wk-alder:~$ ls", {}],
  ])("%s starts a section", (text, origin) => {
    expect(readHeading(text)?.origin).toEqual(origin);
  });

  test("the end of a container's log ends its section", () => {
    expect(readHeading("==== END logs for container app of pod orchard/picker-0 ====")).toEqual({
      section: "",
      origin: {},
    });
  });

  test.each(["# Steps", "> it fails", "kubectl is slow today", "I ran kubectl logs picker-0", "$HOME is unset"])(
    "%s is no heading",
    (text) => expect(readHeading(text)).toBeUndefined(),
  );
});
