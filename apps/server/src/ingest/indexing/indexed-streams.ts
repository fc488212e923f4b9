import type { Identity } from "@klogline/parser/resolve/types";
import { printsLog } from "@klogline/parser/scan/layouts/index";
import type { Stream } from "@klogline/parser/scan/table";
import type { IndexedStream } from "../../store/incident/incident-index.ts";

export function indexedStreams(
  streams: Stream[],
  { streamNode, streamPod }: Pick<Identity, "streamNode" | "streamPod">,
): IndexedStream[] {
  return streams.map(({ fileId, component, section, origin }, at) => {
    const pod = streamPod[at]!;
    // `kubectl describe pod` also gives its lines a pod.
    const isLog = pod !== -1 && (origin.container !== undefined || section === "" || printsLog(section));
    const logOf = isLog ? { pod, container: origin.container ?? null, previous: origin.previous === true } : undefined;
    return { fileId, component, node: streamNode[at]!, logOf };
  });
}
