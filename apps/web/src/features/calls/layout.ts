import { Graph, layout, type Point } from "@dagrejs/dagre";
import type { CallEdge, CallNode } from "@klogline/parser/model/api/calls";
import { formatCount } from "../../ui/counts.ts";

/** The map's text is monospaced, so a box's width follows from its text. */
const CHARACTER_PX = 7.3;
const NODE = { paddingPx: 18, heightPx: 24, iconPx: 16 };
const LABEL = { paddingPx: 14, heightPx: 24 };
const MAX_NAME_LENGTH = 32;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface MapLayout {
  widthPx: number;
  heightPx: number;
  nodes: { node: CallNode; text: string; box: Box }[];
  /** An edge with no lines has no label. */
  edges: { edge: CallEdge; path: string; label: { text: string; box: Box } | undefined }[];
}

/** Keeps both ends, since names differ at either. */
function shortened(name: string): string {
  const half = MAX_NAME_LENGTH / 2;
  return name.length <= MAX_NAME_LENGTH ? name : `${name.slice(0, half - 1)}…${name.slice(-half)}`;
}

function labelOf({ entries, failed }: CallEdge): string | undefined {
  if (entries === 0) return undefined;
  return failed > 0 ? `${formatCount(failed)} failed` : formatCount(entries);
}

function boxAround({ x = 0, y = 0, width = 0, height = 0 }: Partial<Point & Pick<Box, "width" | "height">>): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** Goes through each point level, and bends between them. */
function pathThrough(points: Point[]): string {
  return points
    .map(({ x, y }, at) => {
      const before = points[at - 1];
      const middle = before && (before.x + x) / 2;
      return before ? `C${middle},${before.y} ${middle},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join("");
}

/** The middle of the box's side that faces a point. */
function sideFacing({ left, top, width, height }: Box, { x }: Point): Point {
  return { x: x < left ? left : left + width, y: top + height / 2 };
}

/** Callers stand to the left of what they call. */
export function layOut(nodes: CallNode[], edges: CallEdge[]): MapLayout {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 8, edgesep: 6, ranksep: 100, marginx: 10, marginy: 10 });
  const names = nodes.map(({ name }) => name);
  const texts = nodes.map(({ name, namespace }) => {
    const isAmbiguous = namespace !== null && names.indexOf(name) !== names.lastIndexOf(name);
    return shortened(isAmbiguous ? `${namespace}/${name}` : name);
  });
  for (const [at, { id, isUp }] of nodes.entries()) {
    const width = Math.ceil(texts[at]!.length * CHARACTER_PX) + NODE.paddingPx + (isUp === false ? NODE.iconPx : 0);
    graph.setNode(id, { width, height: NODE.heightPx });
  }
  for (const edge of edges) {
    const text = labelOf(edge);
    const size = text && { width: Math.ceil(text.length * CHARACTER_PX) + LABEL.paddingPx, height: LABEL.heightPx };
    graph.setEdge(edge.from, edge.to, { ...size, labelpos: "c", weight: edge.failed > 0 ? 8 : 1 });
  }
  layout(graph);
  return {
    widthPx: Math.ceil(graph.graph().width),
    heightPx: Math.ceil(graph.graph().height),
    nodes: nodes.map((node, at) => ({ node, text: texts[at]!, box: boxAround(graph.node(node.id)) })),
    edges: edges.map((edge) => {
      const placed = graph.edge(edge.from, edge.to);
      const text = labelOf(edge);
      const label = text ? { text, box: boxAround(placed) } : undefined;
      // It runs level through its label, and so bends only between the labels of other edges and the nodes.
      const bends = (placed.points as Point[]).slice(1, -1).flatMap((point, at, all) => {
        if (!label || point.x !== placed.x) return point;
        const before = all[at - 1] ?? graph.node(edge.from);
        const after = all[at + 1] ?? graph.node(edge.to);
        return [sideFacing(label.box, before), sideFacing(label.box, after)];
      });
      const start = sideFacing(boxAround(graph.node(edge.from)), bends[0]!);
      const end = sideFacing(boxAround(graph.node(edge.to)), bends.at(-1)!);
      return { edge, path: pathThrough([start, ...bends, end]), label };
    }),
  };
}
