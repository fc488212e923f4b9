import { describe, expect, test } from "vitest";
import { readSample, readText, show } from "../../scan/lines/testing/read-text.ts";
import { analyse } from "../../testing/analyse.ts";
import { SAMPLES } from "../../testing/samples.ts";

const PODS = `NAMESPACE   NAME                      READY   STATUS    RESTARTS   AGE
orchard     press-6b7d9c5f84-x2kqp    1/1     Running   0          5m
orchard     picker-7c8d9c5f84-b4kqp   1/1     Running   0          5m
orchard     picker-7c8d9c5f84-z7wwn   1/1     Running   0          5m
orchard     ledger-0                  1/1     Running   0          5m
meadow      ledger-0                  1/1     Running   0          5m
`;
const LINE = "2024-03-05T10:11:12Z ERROR jammed\n";
const PRESS = ["pod/orchard/press-6b7d9c5f84-x2kqp", "workload/orchard/press"];

function lastWriter(texts) {
  const { resources, streamPod, streamWorkload, streamNode, clocks } = analyse(texts);
  return {
    ids: [streamPod.at(-1), streamWorkload.at(-1)].map((resource) => resources[resource]?.id),
    guess: clocks.at(-1).guesses.find(({ about }) => about === "writer"),
    nodes: Array.from(streamNode, (node) => resources[node]?.name),
  };
}

describe("a file's name", () => {
  test.each([
    ["logs/press.log", PRESS],
    ["press.previous.log", PRESS],
    ["press.istio-proxy.log", PRESS],
    ["Press-logs.txt", PRESS],
    ["press-6b7d9c5f84-x2kqp/current.log", PRESS],
    ["picker.log", [undefined, "workload/orchard/picker"]],
    ["picker-7c8d9c5f84-z7wwn.log", ["pod/orchard/picker-7c8d9c5f84-z7wwn", "workload/orchard/picker"]],
    ["meadow/ledger-0.log", ["pod/meadow/ledger-0", "workload/meadow/ledger"]],
    ["meadow_ledger-0_db.log", ["pod/meadow/ledger-0", "workload/meadow/ledger"]],
  ])("%s names its writer, as a guess", (path, ids) => {
    expect(lastWriter({ "pods.txt": PODS, [path]: LINE })).toMatchObject({ ids, guess: { basis: "assumed" } });
  });

  test.each(["ledger-0.log", "presser.log", "press-gateway.log", "press/notes.log"])("%s names nobody", (path) => {
    expect(lastWriter({ "pods.txt": PODS, [path]: LINE })).toMatchObject({ ids: [undefined, undefined] });
  });

  test("does not overrule the writer that a line names", () => {
    const journal = "Mar 05 10:11:12 wk-alder kubelet[7]: started\n";
    expect(lastWriter({ "pods.txt": PODS, "press.log": journal }).guess).toBeUndefined();
  });
});

describe("kubectl logs", () => {
  test.each([
    ["$ kubectl logs deploy/press\n", PRESS],
    ["$ kubectl logs deploy/picker\n", [undefined, "workload/orchard/picker"]],
    [
      "$ kubectl logs deploy/picker\nFound 2 pods, using pod/picker-7c8d9c5f84-z7wwn\n",
      ["pod/orchard/picker-7c8d9c5f84-z7wwn", "workload/orchard/picker"],
    ],
  ])("%s names its writer", (command, ids) => {
    expect(lastWriter({ "paste.txt": PODS + command + LINE })).toMatchObject({ ids, guess: { about: "writer" } });
  });

  test("has an entry for each bare line, until someone writes under it", () => {
    const text = `$ kubectl logs press-0\nBelt 2.1\nwarming up\n${LINE}bye\nWhat can I do?\nThanks`;
    expect(show(readText(text))).toEqual([
      "- info Belt 2.1",
      "- info warming up",
      "2024-03-05T10:11:12Z error jammed",
      "2024-03-05T10:11:12Z info bye",
    ]);
  });

  test("speaks only for its own code block", () => {
    const text = "```\n$ kubectl logs press-0\nno belt\n```\nThe settings:\n```\nbelt on\n```";
    expect(show(readText(text))).toEqual(["- info no belt"]);
  });
});

test("k9s's frame and notes are no part of the log", () => {
  const reading = readSample("layouts/samples/k9s-0.32.txt");
  expect(show(reading)).toEqual([
    "- info Belt controller 2.1",
    "2024-03-05T10:11:12Z error the belt is jammed",
    "2024-03-05T10:11:12Z info giving up",
  ]);
  expect(reading.entries[0].stream.origin).toMatchObject({ namespace: "orchard", pod: "press-0", container: "belt" });
});

describe("systemctl status", () => {
  const { text } = SAMPLES.find(({ path }) => path.endsWith("systemctl-status-255.txt"));

  test("gives an entry for each unit's state", () => {
    expect(show(readText(text)).slice(0, 2)).toEqual([
      '2024-03-05T09:00:02Z info "Unit status" unit="containerd.service" state="active" subState="running" loaded="loaded" enabled="enabled"',
      '2024-03-05T10:11:12Z warning "Unit status" unit="kubelet.service" state="activating" subState="auto-restart" result="exit-code" exit="code=exited, status=1/FAILURE" loaded="loaded" enabled="enabled"',
    ]);
  });

  test("is on the node of its journal lines, or of its folder", () => {
    expect(lastWriter({ "status.txt": text }).nodes).toEqual(["wk-alder", "wk-alder"]);
    const head = text.slice(0, text.indexOf("Mar 05"));
    expect(lastWriter({ "nodes/wk-birch/kubelet-status.txt": head }).nodes).toEqual(["wk-birch"]);
  });
});
