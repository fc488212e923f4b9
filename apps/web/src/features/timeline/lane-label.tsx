import type { Lane } from "@klogline/parser/model/api/timeline";
import { ChevronDown, ChevronRight, Pin } from "lucide-react";
import { memo, type ReactNode } from "react";
import { countOf } from "../../ui/counts.ts";
import { KindIcon } from "../../ui/kind-icon.tsx";
import { qualifiedName } from "../../ui/names.ts";
import { toggled } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./lanes.module.css";
import { hideTip } from "./tip.tsx";

export const INDENT_PX = 12;

/** How many of the lanes directly under this one are folded or tucked away. */
export function hiddenUnder(lane: Lane): number {
  return lane.folded ? lane.children : (lane.tucked ?? 0);
}

interface LaneLabelProps {
  lane: Lane;
  shortName: string;
  /** Of all lanes, only this one's buttons are stops for Tab. */
  active: boolean;
}

export const LaneLabel = memo(({ lane, shortName, active }: LaneLabelProps): ReactNode => {
  const { view, update } = useView();
  const { id, kind } = lane.resource;
  const name = `${kind} ${qualifiedName(lane.resource)}`;
  const hidden = hiddenUnder(lane);
  const visible = hidden > 0 ? `${shortName} +${hidden}` : shortName;
  const tabIndex = active ? 0 : -1;
  return (
    <div className={styles.label} style={{ paddingLeft: lane.depth * INDENT_PX }}>
      {lane.children > 0 ? (
        <button
          type="button"
          className={styles.fold}
          tabIndex={tabIndex}
          aria-label={`Lanes under ${name}`}
          aria-expanded={hidden === 0}
          onClick={() => update(lane.tucked ? { unfold: toggled(view.unfold, id) } : { fold: toggled(view.fold, id) })}
        >
          {hidden > 0 ? <ChevronRight /> : <ChevronDown />}
        </button>
      ) : (
        <span className={styles.fold} />
      )}
      <button
        type="button"
        className={styles.name}
        tabIndex={tabIndex}
        data-troubled={lane.troubled}
        // Someone who speaks to the page says what they see, so the label holds that too.
        aria-label={name.includes(visible) ? name : `${visible} (${name})`}
        aria-current={view.inspect === id}
        title={`${name}\n${countOf(lane.entries, "entry", "entries")} in view`}
        onClick={() => update({ inspect: view.inspect === id ? null : id })}
        onBlur={hideTip}
      >
        <KindIcon kind={kind} />
        <span>{shortName}</span>
        {hidden > 0 && <small>+{hidden}</small>}
      </button>
      <button
        type="button"
        className={styles.pin}
        tabIndex={tabIndex}
        aria-label={`Pin ${name}`}
        aria-pressed={lane.pinned}
        title={lane.pinned ? "Unpin" : "Pin to the top"}
        onClick={() => update({ pin: toggled(view.pin, id) })}
      >
        <Pin />
      </button>
    </div>
  );
});
