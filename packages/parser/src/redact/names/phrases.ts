import { nodeInName, workloadNameOf } from "../../resolve/identity/pod-names.ts";
import { stemOf } from "../pseudonyms.ts";
import { isOrdinary, isReserved } from "../vocabulary.ts";
import {
  BUILT_IN_PHRASES,
  isBuiltInNamespace,
  isBuiltInNode,
  isBuiltInWorkload,
  PUBLIC_DOMAIN,
  ROLE_WORDS,
} from "./built-in.ts";
import type { KnownNames, NameCategory } from "./known-names.ts";

/** One word of a name. Without a category, it stays. */
export interface Word {
  text: string;
  category: NameCategory | undefined;
}

/** A name as its words, which are found again whatever joins them. */
export type Phrase = Word[];

const SHORTEST_DISTINCTIVE_WORD = 4;

function kept(name: string): Phrase {
  return (name.match(/[a-z\d]+/g) ?? []).map((text) => ({ text, category: undefined }));
}

/** Numbers, roles and the shortest words stay, unless the name has no other: "orders-db-0" becomes "kivalo-db-0". */
function replaced(name: string, category: NameCategory): Phrase {
  const words = kept(name);
  const lettered = words.filter(({ text }) => stemOf(text) !== "");
  const distinctive = lettered.filter(({ text }) => stemOf(text).length > 2 && !ROLE_WORDS.has(stemOf(text)));
  for (const word of distinctive.length > 0 ? distinctive : lettered) word.category = category;
  return words;
}

/** Whether this word of a name is replaced even where it stands without the rest. */
export function isDistinctive({ text, category }: Word): boolean {
  const stem = stemOf(text);
  return category !== undefined && stem.length >= SHORTEST_DISTINCTIVE_WORD && !isOrdinary(stem);
}

/** A name such as "error", which is replaced only where it is plainly a name. */
export function isAmbiguous(phrase: Phrase): boolean {
  return phrase.length === 1 && isReserved(phrase[0]!.text) && !/^[a-z]+\d+$/.test(phrase[0]!.text);
}

class Phrasing {
  private readonly nodes = new Map<string, Phrase>();

  constructor(
    private readonly names: KnownNames,
    private readonly keep: ReadonlySet<string>,
  ) {}

  *all(): Generator<Phrase> {
    const { nodes, namespaces, workloads, pods } = this.names;
    yield* BUILT_IN_PHRASES.map(kept);
    for (const name of nodes) yield* this.ofNode(name);
    for (const name of namespaces) yield this.ofNamespace(name);
    for (const [name, within] of workloads) yield* this.qualified(this.ofOwner(name, within, "workloads"), within);
    for (const [name, within] of pods) yield* this.qualified(this.ofPod(name, within), within);
  }

  private of(name: string, category: NameCategory): Phrase {
    return this.keep.has(category) ? kept(name) : replaced(name, category);
  }

  /** Its full name, its short name and its domain. An address in a name is replaced as an address. */
  private ofNode(name: string): Phrase[] {
    if (isBuiltInNode(name) || /^[\d.]+$|:/.test(name)) return [];
    const [short = "", ...labels] = name.split(".");
    const host = /^(?:ip|ec2)(?:-\d+){4}$/.test(short) ? kept(short) : this.of(short, "nodes");
    const fullDomain = labels.join(".");
    const own = fullDomain.replace(PUBLIC_DOMAIN, "");
    const domain = [...this.of(own, "nodes"), ...kept(fullDomain.slice(own.length))];
    this.nodes.set(short, host).set(name, [...host, ...domain]);
    return [host, [...host, ...domain], ...(domain.length > 1 ? [domain] : [])];
  }

  private ofNamespace(name: string): Phrase {
    return isBuiltInNamespace(name) ? kept(name) : this.of(name, "namespaces");
  }

  private ofOwner(name: string, within: Set<string | null>, category: NameCategory): Phrase {
    const namespaces = within.size > 1 ? [...within].filter((namespace) => namespace !== null) : [...within];
    return namespaces.every((namespace) => isBuiltInWorkload(name, namespace)) ? kept(name) : this.of(name, category);
  }

  /** What a controller added to the name stays, and a node's name in it is replaced as the node's. */
  private ofPod(name: string, within: Set<string | null>): Phrase {
    const node = nodeInName(name, this.nodes);
    const words = kept(name);
    if (node) {
      const stem = words.slice(0, words.length - node.length).map(({ text }) => text);
      return [...this.ofOwner(stem.join("-"), within, "pods"), ...node];
    }
    const stem = workloadNameOf(name) ?? name;
    const owner = this.ofOwner(stem, within, "pods");
    // Left out, a built-in pod shields no node's name that stands in the middle of its own.
    if (!this.keep.has("pods") && owner.every(({ category }) => !category)) return [];
    return [...owner, ...kept(name.slice(stem.length))];
  }

  /** Beside each other, a name and its namespace are plainly names, whatever words they are. */
  private *qualified(phrase: Phrase, within: Set<string | null>): Generator<Phrase> {
    if (phrase.length === 0) return;
    yield phrase;
    for (const name of within) {
      const namespace = name === null ? [] : this.ofNamespace(name);
      if (namespace.length === 0 || !(isAmbiguous(namespace) || isAmbiguous(phrase))) continue;
      yield [...namespace, ...phrase];
      yield [...phrase, ...namespace];
    }
  }
}

export function phrasesOf(names: KnownNames, keep: ReadonlySet<string>): Iterable<Phrase> {
  return new Phrasing(names, keep).all();
}
