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

test("rows without a header give no status", () => {
  expect(read("$ kubectl get pods | grep picker\npicker-0   0/1   Error   0   9m\n").entries).toEqual([]);
});
