import { dump } from "js-yaml";
import { type PathStep, partsOf } from "../../../kubernetes/cluster/path.ts";
import { Block } from "./block.ts";
import { Anchors, parseYaml } from "./yaml-value.ts";

export interface YamlLine {
  text: string;
  /** The innermost field that starts on the line, or that the line continues. */
  path: readonly PathStep[];
}

/** A value as YAML in kubectl's style. */
export function printYaml(value: unknown): string {
  return dump(value, { lineWidth: -1, noRefs: true, seqNoIndent: true, quoteStyle: "double" });
}

export function yamlLinesOf(value: unknown): YamlLine[] {
  const yaml = printYaml(value);
  const texts = yaml.slice(0, -1).split("\n");
  const paths = new Map<number, PathStep[]>();
  const visit = (part: unknown, block: Block, path: PathStep[]): void => {
    if ((paths.get(block.line)?.length ?? -1) < path.length) paths.set(block.line, path);
    for (const [step, child] of partsOf(part)) visit(child, block.field(step), [...path, step]);
  };
  const root = new Block(0);
  visit(parseYaml(yaml, [...texts.keys(), texts.length], new Anchors(), root), root, []);
  let path: PathStep[] = [];
  return texts.map((text, row) => {
    path = paths.get(row) ?? path;
    return { text, path };
  });
}
