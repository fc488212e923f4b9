import type { CallEdge, CallNode } from "@klogline/parser/model/api/calls";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useSize } from "../../ui/use-size.ts";
import { showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./calls.module.css";
import { describeEdge, type Nodes, showLinesOf, TONES, toneOf } from "./edges.ts";
import { type Box, layOut } from "./layout.ts";

/** A wide map shrinks to fit, as long as its text can be read. */
const MIN_ZOOM = 0.8;

interface NodeBoxProps {
  node: CallNode;
  text: string;
  box: Box;
  onPoint: (id: string | null) => void;
}

function NodeBox({ node, text, box, onPoint }: NodeBoxProps): ReactNode {
  const { update } = useView();
  const { id, name, object, isUp } = node;
  const title = `${object ?? name}${isUp === false ? ", with no ready pod" : ""}`;
  const shared = { className: styles.node, style: box, title, "data-down": isUp === false };
  const pointing = { onPointerEnter: () => onPoint(id), onPointerLeave: () => onPoint(null) };
  const content = (
    <>
      {isUp === false && <TriangleAlert aria-hidden />}
      {text}
    </>
  );
  if (object === null)
    return (
      <span {...shared} {...pointing}>
        {content}
      </span>
    );
  return (
    <button
      type="button"
      {...shared}
      {...pointing}
      aria-label={title}
      onFocus={() => onPoint(id)}
      onBlur={() => onPoint(null)}
      onClick={() => update(showObject(object))}
    >
      {content}
    </button>
  );
}

/** The worst edge comes first in `edges`. Pointing at a node dims the edges of the others. */
export default function CallMap({ nodes, edges }: { nodes: Nodes; edges: CallEdge[] }): ReactNode {
  const { update } = useView();
  const arrow = useId();
  const scroller = useRef<HTMLElement>(null);
  const [pointed, setPointed] = useState<string | null>(null);
  const map = useMemo(() => {
    const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
    return layOut(
      [...ends].map((id) => nodes.get(id)!),
      edges,
    );
  }, [nodes, edges]);
  const zoom = Math.max(MIN_ZOOM, Math.min(1, useSize(scroller).widthPx / map.widthPx));
  useLayoutEffect(() => {
    const [worst, element] = [map.edges[0]?.label?.box, scroller.current!];
    if (!worst) return;
    element.scrollTo(
      zoom * (worst.left + worst.width / 2) - element.clientWidth / 2,
      zoom * worst.top - element.clientHeight / 2,
    );
  }, [map, zoom]);
  const isDimmed = ({ from, to }: CallEdge): boolean => pointed !== null && pointed !== from && pointed !== to;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section className={styles.scroller} aria-label="Map of calls" tabIndex={0} ref={scroller}>
      <div className={styles.map} style={{ width: map.widthPx, height: map.heightPx, zoom }}>
        <svg width={map.widthPx} height={map.heightPx} aria-hidden>
          {TONES.map((tone) => (
            <marker
              key={tone}
              id={arrow + tone}
              data-tone={tone}
              viewBox="0 0 8 8"
              refX={8}
              refY={4}
              markerWidth={8}
              markerHeight={8}
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0L8,4L0,8z" />
            </marker>
          ))}
          {map.edges.toReversed().map(({ edge, path }) => (
            <path
              key={edge.id}
              className={styles.edge}
              d={path}
              data-tone={toneOf(edge)}
              data-dimmed={isDimmed(edge)}
              markerEnd={`url(#${arrow}${toneOf(edge)})`}
            />
          ))}
        </svg>
        {map.edges.map(({ edge, label }) => {
          if (!label) return null;
          const name = `${describeEdge(edge, nodes)}. Show the lines`;
          return (
            <button
              key={edge.id}
              type="button"
              className={styles.label}
              style={label.box}
              data-tone={toneOf(edge)}
              aria-label={name}
              title={name}
              onClick={() => update(showLinesOf(edge))}
            >
              {label.text}
            </button>
          );
        })}
        {map.nodes.map((placed) => (
          <NodeBox key={placed.node.id} {...placed} onPoint={setPointed} />
        ))}
      </div>
    </section>
  );
}
