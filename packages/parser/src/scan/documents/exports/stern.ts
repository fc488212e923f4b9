// {"message":"ready","nodeName":"wk-1","namespace":"shop","podName":"cart-0","containerName":"app"}
import type { RecordKind } from "../structured/record.ts";
import { textOf } from "../value.ts";
import { originOf, readExportedLine } from "./exported-line.ts";

/** A line of `stern -o json`. */
export const STERN_LINE: RecordKind = {
  name: "stern",
  matches: (value) => Object.keys(value).join().startsWith("message,nodeName,namespace,podName,containerName"),
  read({ message, nodeName: node, namespace, podName: pod, containerName: container }, block, host) {
    const origin = originOf({ node, namespace, pod, container });
    return readExportedLine({ content: textOf(message) ?? "", time: undefined, origin }, block, host);
  },
};
