import { READS, type ReadName, type ReadQuery } from "@klogline/parser/model/api/reads";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { answerRead } from "../answer.ts";

export const DB_UID = "5d1c7e52-93ab-4c60-8f17-2be04a9d6c31";
export const DISK = "pvc-7f3e9a10-52c4-4b8e-a6d9-0c1b2e3f4a55";
const HANDLE = "kubernetes.io/csi/disk.example.com^vol-0a1b2c";

/** A line of `journalctl -o short-iso-precise`, on 17 May 2024, with klog inside. */
export function kubeletLine(host: string, time: string, level: string, site: string, message: string): string {
  return `2024-05-17T${time}.000000+0000 ${host} kubelet[812]: ${level}0517 ${time}.000000     812 ${site}] ${message}`;
}

export function crashLoop(host: string, time: string, pod: string, uid: string): string {
  const [namespace, name] = pod.split("/");
  const err = `failed to \\"StartContainer\\" for \\"app\\" with CrashLoopBackOff: \\"back-off 40s restarting failed container=app pod=${name}_${namespace}(${uid})\\"`;
  return kubeletLine(
    host,
    time,
    "E",
    "pod_workers.go:1298",
    `"Error syncing pod, skipping" err="${err}" pod="${pod}" podUID="${uid}"`,
  );
}

export function podAdded(host: string, time: string, pod: string): string {
  return kubeletLine(host, time, "I", "kubelet.go:2421", `"SyncLoop ADD" source="api" pods=["${pod}"]`);
}

const volumeOfDb = `for volume \\"${DISK}\\" (UniqueName: \\"${HANDLE}\\") pod \\"db-0\\" (UID: \\"${DB_UID}\\") " pod="shop/db-0"`;

/** On alder, shop/db-0 mounts a disk and crash-loops. On birch, two pods start and nothing goes wrong. */
export const SMALL_INCIDENT = {
  "alder.log": [
    "Collected by the night shift",
    podAdded("alder", "09:00:00", "shop/db-0"),
    kubeletLine("alder", "09:00:05", "I", "operation_generator.go:721", `"MountVolume.SetUp succeeded ${volumeOfDb}`),
    kubeletLine("alder", "09:02:00", "W", "csi_client.go:530", `"Volume is slow" volumeName="${DISK}"`),
    crashLoop("alder", "09:08:00", "shop/db-0", DB_UID),
    crashLoop("alder", "09:08:20", "shop/db-0", DB_UID),
    crashLoop("alder", "09:08:40", "shop/db-0", DB_UID),
    crashLoop("alder", "09:10:00", "shop/db-0", DB_UID),
    "",
  ].join("\n"),
  "birch.log": [podAdded("birch", "09:01:00", "edge/web-10"), podAdded("birch", "09:03:00", "edge/web-2"), ""].join(
    "\n",
  ),
};

/** Asks as a route does, and holds the answer to the route's schema. */
export async function read<N extends ReadName>(index: IncidentIndex, name: N, query: ReadQuery<N>) {
  const answer = await answerRead(index, name, query);
  READS[name].answer.parse(answer);
  return answer;
}
