import type { TimeRange } from "@klogline/parser/model/api/common";
import { Clock, Columns3, FoldVertical, TriangleAlert, WrapText } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { IconButton } from "../../ui/button.tsx";
import { Menu, MenuCheckbox, MenuSeparator } from "../../ui/menu.tsx";
import { Popover } from "../../ui/popover.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { parseTime, timeAdvice } from "../../ui/time-input.ts";
import { showTime, toggled } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { LOG_COLUMNS } from "../../view-state/view.ts";
import { FieldName } from "./columns.tsx";
import styles from "./logs.module.css";
import { useColumns } from "./use-columns.ts";

const COLUMN_NAMES = {
  time: "Time",
  level: "Level",
  node: "Node",
  component: "Component",
  resource: "Resource",
  source: "File and line",
};

export function LogTools(): ReactNode {
  const { view, update } = useView();
  const range = useIncident().incident.summary?.range;
  const shown = useColumns();
  const jump = (
    <IconButton label="Jump to a time">
      <Clock />
    </IconButton>
  );
  const columns = (
    <IconButton label="Columns">
      <Columns3 />
    </IconButton>
  );
  return (
    <>
      {range && (
        <Popover label="Jump to a time" align="end" trigger={jump}>
          {(close) => <JumpForm range={range} onJumped={close} />}
        </Popover>
      )}
      <IconButton
        label="Only failing entries"
        aria-pressed={view.failing}
        onClick={() => update({ failing: !view.failing })}
      >
        <TriangleAlert />
      </IconButton>
      <IconButton
        label="Fold repeats"
        aria-pressed={view.foldRepeats}
        onClick={() => update({ foldRepeats: !view.foldRepeats })}
      >
        <FoldVertical />
      </IconButton>
      <IconButton label="Wrap lines" aria-pressed={view.wrap} onClick={() => update({ wrap: !view.wrap })}>
        <WrapText />
      </IconButton>
      <Menu trigger={columns}>
        {LOG_COLUMNS.map((column) => (
          <MenuCheckbox
            key={column}
            checked={shown.includes(column)}
            onChange={() => update({ columns: toggled(shown, column) })}
          >
            {COLUMN_NAMES[column]}
          </MenuCheckbox>
        ))}
        {view.fieldColumn.map((key) => (
          <MenuCheckbox key={key} checked onChange={() => update({ fieldColumn: toggled(view.fieldColumn, key) })}>
            <FieldName fieldKey={key} />
          </MenuCheckbox>
        ))}
        <MenuSeparator />
        <MenuCheckbox checked={view.names} onChange={(names) => update({ names })}>
          Names in place of ids
        </MenuCheckbox>
      </Menu>
    </>
  );
}

function JumpForm({ range, onJumped }: { range: TimeRange; onJumped: () => void }): ReactNode {
  const { view, update } = useView();
  const [refused, setRefused] = useState(false);

  function jump(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const timeUs = parseTime(String(new FormData(event.currentTarget).get("time")), view.zone, range);
    setRefused(timeUs === null);
    if (timeUs === null) return;
    update(showTime(timeUs));
    onJumped();
  }

  return (
    <form className={styles.jump} onSubmit={jump}>
      <input name="time" aria-label="Time" autoComplete="off" placeholder={formatTime(range.fromUs, view.zone)} />
      <p role={refused ? "alert" : undefined}>{timeAdvice(range)}</p>
    </form>
  );
}
