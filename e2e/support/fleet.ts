// The logs of a made-up fleet, of any size, with one incident in them: shop/ledger-0 panics and crash-loops.

export interface FleetLine {
  /** ISO 8601 with nine decimals. */
  time: string;
  node: string;
  text: string;
  namespace?: string;
  pod?: string;
  container?: string;
  /** For a line of the node's journal. */
  unit?: string;
}

export const FLEET_START_MS = Date.UTC(2026, 4, 12, 8);
export const FLEET_RANGE = ["--from", "2026-05-12T08:00:00Z", "--to", "2026-05-12T10:00:00Z"];
export const FLEET_MS = 2 * 3_600_000;

const NODES = 20;
const PODS = 200;
const NAMESPACES = ["shop", "billing", "search", "media"];
const PATHS = ["/basket", "/items/search", "/healthz", "/orders", "/account/settings"];
const LEDGER = { node: "wk-3", namespace: "shop", pod: "ledger-0", container: "ledger" };
const LEDGER_UID = "5b0e7c1a-92d4-4f6e-8a31-c7d2e90f4b68";

function timeAt(timeMs: number, nanoseconds = 0): string {
  return `${new Date(timeMs).toISOString().slice(0, -1)}${String(nanoseconds).padStart(6, "0")}Z`;
}

function kubelet(node: string, timeMs: number, level: string, message: string): FleetLine {
  const time = timeAt(timeMs);
  const header = `${level}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 26)}    1412`;
  return { time, node, unit: "kubelet.service", text: `${header} ${message}` };
}

/** Some of these have a failure's words, such as "secret" and "probe", and show no failure. */
function routineLine(position: number, timeMs: number): FleetLine {
  const number = (position * 7919) % PODS;
  const writer = { node: `wk-${number % NODES}`, namespace: NAMESPACES[number % 4]!, pod: `web-${number}` };
  if (position % 23 === 0) {
    const volume = `volume \\"token\\" (UniqueName: \\"kubernetes.io/secret/${writer.pod}-token\\") pod \\"${writer.pod}\\"`;
    const message =
      position % 2 === 0
        ? `operation_generator.go:721] "MountVolume.SetUp succeeded for ${volume}"`
        : 'kubelet.go:2533] "SyncLoop (probe)" probe="readiness" status="ready"';
    return kubelet(writer.node, timeMs, "I", `${message} pod="${writer.namespace}/${writer.pod}"`);
  }
  const text = `level=info msg="request served" path=${PATHS[position % 5]} status=200 duration=${position % 173}ms request=${position}`;
  return { ...writer, container: "web", time: timeAt(timeMs), text };
}

function plantedLines(): FleetLine[] {
  const trace = [
    "panic: ledger is out of balance",
    "",
    "goroutine 1 [running]:",
    "main.settle()",
    "\t/src/ledger.go:41 +0x2f",
  ];
  const backOff = `back-off 40s restarting failed container=ledger pod=ledger-0_shop(${LEDGER_UID})`;
  const cause = `failed to \\"StartContainer\\" for \\"ledger\\" with CrashLoopBackOff: \\"${backOff}\\"`;
  return Array.from({ length: 12 }, (_, run) => FLEET_START_MS + (70 + run) * 60_000).flatMap((timeMs) => [
    { ...LEDGER, time: timeAt(timeMs), text: 'level=info msg="settling accounts"' },
    ...trace.map((text, at) => ({ ...LEDGER, time: timeAt(timeMs + 1500, at * 1000), text })),
    kubelet(
      LEDGER.node,
      timeMs + 3000,
      "E",
      `pod_workers.go:1301] "Error syncing pod, skipping" err="${cause}" pod="shop/ledger-0" podUID="${LEDGER_UID}"`,
    ),
  ]);
}

/** Exactly `count` lines over two hours, in order of time. The routine ones come in bursts that share one time. */
export function* fleetLines(count: number, burst = 7): Generator<FleetLine> {
  const planted = plantedLines();
  const routine = count - planted.length;
  for (let position = 0; position < routine; position++) {
    const line = routineLine(
      position,
      FLEET_START_MS + Math.floor(((position - (position % burst)) * FLEET_MS) / routine),
    );
    while (planted[0] && planted[0].time <= line.time) yield planted.shift()!;
    yield line;
  }
  yield* planted;
}

/** The record that Fluent Bit would send to OpenSearch. */
export function fluentBitRecord({ time, node, text, namespace, pod, container, unit }: FleetLine): object {
  const shipped = { "@timestamp": `${time.slice(0, 23)}Z` };
  if (unit) return { ...shipped, MESSAGE: text, _SYSTEMD_UNIT: unit, _HOSTNAME: node };
  const kubernetes = { host: node, namespace_name: namespace, pod_name: pod, container_name: container };
  return { ...shipped, time, stream: "stdout", log: text, kubernetes };
}

/** The files that the nodes would hold, by their paths. */
export function nodeFiles(lines: Iterable<FleetLine>): Map<string, string> {
  const files = new Map<string, string>();
  for (const { time, node, text, namespace, pod, container, unit } of lines) {
    const [name, line] = unit
      ? [`nodes/${node}/journal.log`, `${time.slice(0, 26)}+0000 ${node} kubelet[1412]: ${text}`]
      : [
          `containers/${pod}_${namespace}_${container}-${pod!.replace(/\D/g, "").padStart(64, pod![0] === "w" ? "a" : "b")}.log`,
          `${time} stdout F ${text}`,
        ];
    files.set(name, `${files.get(name) ?? ""}${line}\n`);
  }
  return files;
}
