import { type ReactNode, useRef } from "react";
import { useSize } from "../../ui/use-size.ts";
import styles from "./lanes.module.css";
import { useSpareRoom } from "./spare-room.ts";

/** Says why there is nothing to draw, and leaves the rest of its room to the logs. */
export function NoRows({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);
  useSpareRoom(room, useSize(text).heightPx);
  return (
    <div ref={room} className={styles.room}>
      <div ref={text} className={styles.noRows} role="status">
        <h3>{title}</h3> {children}
      </div>
    </div>
  );
}
