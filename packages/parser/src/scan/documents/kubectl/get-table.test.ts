import { expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

test("pods, nodes, claims and volumes give their status, and other kinds nothing", () => {
  expect(read(sample("get-tables-1.29.txt")).entries.map(({ level, body }) => `${level} ${body}`)).toEqual([
    'warning "Pod status" pod="orchard/picker-0" node="wk-alder" status="CrashLoopBackOff" ready="0/1" restarts=5',
    'warning "Pod status" pod="orchard/picker-1" status="Pending" ready="0/1" restarts=0',
    'warning "Node status" node="wk-alder" status="NotReady,SchedulingDisabled"',
    'warning "Claim status" claim="orchard/crates-picker" phase="Pending" storageClass="fast"',
    'info "Claim status" claim="orchard/crates-sorter" phase="Bound" volume="pv-quince" storageClass="fast"',
    'info "Volume status" volume="pv-quince" phase="Bound" claim="orchard/crates-sorter" storageClass="fast"',
  ]);
});

test("a table that lost its alignment invents no volume and no node", () => {
  const bodies = read(sample("get-tables-1.29.txt").replace(/ +/g, " ")).bodies;
  expect(bodies[0]).toContain('node="wk-alder" status="CrashLoopBackOff" ready="0/1" restarts=5');
  expect(bodies[3]).toBe('"Claim status" claim="orchard/crates-picker" phase="Pending"');
});

test.each([
  ["picker-0   0/1   Error   2 (40s ago)   9m", 'pod="picker-0" status="Error" ready="0/1" restarts=2'],
  ["orchard   picker-0   1/1   Running   0   9m", 'pod="orchard/picker-0" status="Running" ready="1/1" restarts=0'],
  [
    "picker-0   0/1   Init:0/2   0   9m   10.2.0.7   wk-alder   <none>   <none>",
    'pod="picker-0" node="wk-alder" status="Init:0/2" ready="0/1" restarts=0',
  ],
])("a pod's row without a header gives its status: %s", (row, pairs) => {
  expect(read(`$ kubectl get pods | grep picker\n${row}\n`).bodies).toEqual([`"Pod status" ${pairs}`]);
});

test("another kind's row without a header is no pod", () => {
  expect(read("picker   0/1   1   0   9m\n").entries.filter(({ snapshot }) => snapshot)).toEqual([]);
});
