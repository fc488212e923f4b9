import type { Heading } from "../documents/types.ts";
import { nameOfFile, originOfPath } from "../layouts/index.ts";
import type { Origin, RawStream } from "../types.ts";
import { detached } from "./chars.ts";
import { nestedOrigin } from "./writer.ts";

/** One binary that ran as any of Kubernetes' programs, up to 1.18 and later in OpenShift. */
const MULTI_CALL = "hyperkube";

/** The streams of one file, and the section that the reader is in. */
export class Streams {
  section = "";
  /** What the path and the section's heading say. */
  origin: Origin;
  private readonly fileOrigin: Origin;
  private readonly byKey = new Map<string, RawStream>();

  constructor(private readonly fileName: string) {
    this.origin = this.fileOrigin = originOfPath(fileName);
  }

  enter({ section, origin }: Heading): void {
    this.section = detached(section);
    this.origin = nestedOrigin(this.fileOrigin, origin);
  }

  /** The stream of a writer whose envelopes gave `inner`. */
  ofWriter(inner: Origin, clock: string): RawStream {
    const origin = nestedOrigin(this.origin, inner);
    if (origin.component === MULTI_CALL && this.origin.component?.startsWith("kube")) {
      origin.component = this.origin.component;
    }
    return this.get(origin.component ?? origin.container ?? nameOfFile(this.fileName), origin, clock);
  }

  get(component: string, origin: Origin, clock: string): RawStream {
    const { section } = this;
    const { node, namespace, pod, container, containerId } = origin;
    const key = [section, clock, node, component, namespace, pod, container, containerId].join("\n");
    let stream = this.byKey.get(key);
    if (!stream) {
      stream = { key, section, component, origin, clockKey: clock ? `${section}\n${clock}` : key };
      this.byKey.set(key, stream);
    }
    return stream;
  }
}
