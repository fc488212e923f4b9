import type { Guess } from "../../model/api/files.ts";
import { nameOfFile, printsLog } from "../../scan/layouts/index.ts";
import type { Stream, StreamIndex } from "../../scan/table.ts";
import type { IdentityColumns } from "../columns.ts";
import { groupBy } from "../group-by.ts";
import type { Candidate, Named } from "./candidates.ts";

/** Words that people add to a writer's name, as in "cart-previous.log" or "logs_cart.txt". */
const AFFIX = /^(?:logs?|pod|deploy(?:ment)?)[-_.]|(?:[-_.](?:logs?|pod|previous|prev|current|stdout|stderr))+$/g;
/** The name of a file in a folder that is named after its pod. */
const GENERIC = /^(?:logs?|previous|current|stdout|stderr|output|\d+)$/;

interface Match {
  /** A pod or a workload. */
  resource: Candidate;
  /** What else the name has, which may be a container's. */
  rest: string[];
}

/** The pods and workloads that the incident knows. */
class KnownWriters {
  private readonly byName: Map<string, Candidate[]>;
  private readonly podsOfWorkload: Map<Candidate | undefined, Candidate[]>;

  constructor(named: Named, workloadOfPod: Map<Candidate, Candidate>) {
    const all = new Set([...named.pod, ...named.workload, ...workloadOfPod.values()]);
    this.byName = groupBy(
      [...all].filter((each) => each !== undefined),
      ({ name }) => name,
    );
    this.podsOfWorkload = groupBy([...workloadOfPod.keys()], (pod) => workloadOfPod.get(pod));
  }

  podsOf(workload: Candidate): Candidate[] {
    return this.podsOfWorkload.get(workload) ?? [];
  }

  /** Of several with this name, the one whose namespace is among the words of the path. */
  private find(name: string, words: string[]): Candidate | undefined {
    const all = this.byName.get(name) ?? [];
    const fitting = all.length > 1 ? all.filter(({ namespace }) => words.includes(namespace ?? "")) : all;
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  /** NAME, NAME.CONTAINER or NAMESPACE_NAME_CONTAINER; or a file in a folder called NAME. */
  ofPath(path: string): Match | undefined {
    const folders = path.toLowerCase().split(/[/\\]/);
    const stem = nameOfFile(folders.pop()!);
    const name = stem.replace(AFFIX, "");
    const parts = name.split(/[._]/);
    const words = [...folders, ...parts];
    const folder = this.find(folders.at(-1) ?? "", words);
    if (folder && (GENERIC.test(name) || folder.containers?.has(name))) return { resource: folder, rest: [name] };
    const whole = this.find(stem, words) ?? this.find(name, words);
    if (whole) return { resource: whole, rest: [] };
    const afterNamespace = this.find(parts[1] ?? "", words);
    if (afterNamespace && afterNamespace.namespace === parts[0]) {
      return { resource: afterNamespace, rest: parts.slice(2) };
    }
    const first = this.find(parts[0]!, words);
    return first && { resource: first, rest: parts.slice(1) };
  }
}

/** Lines of a log for which no path, heading or envelope gives a writer. Their stream is called after the file. */
function isUnnamed({ component, section, origin }: Stream, path: string): boolean {
  const writer = origin.component ?? origin.pod ?? origin.containerId;
  return writer === undefined && section === "" && component === nameOfFile(path);
}

function guessOf({ kind, namespace, name }: Candidate, basis: Guess["basis"], evidence: string): Guess {
  return { about: "writer", value: `${kind} ${namespace ? `${namespace}/` : ""}${name}`, basis, evidence, at: null };
}

/**
 * Finds the pod or workload that a file is named after, and a workload's only pod. It fills them into `named`, whose
 * last rows are the streams', and returns what it guessed.
 */
export function guessWriters(
  { streams, files }: IdentityColumns,
  named: Named,
  workloadOfPod: Map<Candidate, Candidate>,
): Map<StreamIndex, Guess> {
  const known = new KnownWriters(named, workloadOfPod);
  const paths = new Map(files.map(({ id, name }) => [id, name]));
  const guesses = new Map<StreamIndex, Guess>();
  streams.forEach((stream, index) => {
    const row = named.pod.length - streams.length + index;
    const path = paths.get(stream.fileId)!;
    const match = isUnnamed(stream, path) ? known.ofPath(path) : undefined;
    const stated = printsLog(stream.section) ? (named.pod[row] ?? named.workload[row]) : undefined;
    const writer = match?.resource ?? stated;
    if (!writer) return;
    const pods = writer.kind === "pod" ? [writer] : known.podsOf(writer);
    const pod = pods.length === 1 ? pods[0] : undefined;
    const containers = match?.rest ?? [stream.origin.container ?? ""];
    named.pod[row] = pod;
    named.container[row] ??= containers.map((name) => pod?.containers?.get(name)).find(Boolean);
    if (writer.kind === "workload") named.workload[row] = writer;
    const source = match ? "The file is named after" : "The command or title above the lines names";
    const inferred = pod && pod !== writer ? ", and this is its only pod in the incident" : "";
    const evidence = `${source} ${writer.kind} ${writer.name}${inferred}.`;
    guesses.set(index, guessOf(pod ?? writer, match || inferred ? "assumed" : "content", evidence));
  });
  return guesses;
}
