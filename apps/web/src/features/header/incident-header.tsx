import { timeBaseOf } from "@klogline/parser/model/time";
import { ChevronRight, Eye, Pencil } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { IconButton } from "../../ui/button.tsx";
import { Brand } from "../../ui/page.tsx";
import { RenameDialog } from "../../ui/rename-dialog.tsx";
import { ThemeMenu } from "../../ui/theme-menu.tsx";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import { Help } from "./help.tsx";
import styles from "./incident-header.module.css";
import { ZonePicker } from "./zone-picker.tsx";

export function IncidentHeader({ actions }: { actions: ReactNode }): ReactNode {
  const { incident, readOnly } = useIncident();
  const { zone } = useView().view;
  const range = incident.summary?.range;
  useEffect(() => {
    document.title = `${incident.title} · klogline`;
    return () => {
      document.title = "klogline";
    };
  }, [incident.title]);

  return (
    <header className={styles.header}>
      <div className={styles.name}>
        <Brand linked={!readOnly} />
        <ChevronRight />
        <h1 title={incident.title}>{incident.title}</h1>
        {!readOnly && <RenameButton />}
      </div>
      <div className={styles.when}>
        <span>{range ? formatRange(range, zone, { date: true }) : "No times"}</span>
        {range && timeBaseOf(range.fromUs) === "wall" && <ZonePicker />}
      </div>
      <div className={styles.actions}>
        <ShareBadge />
        {actions}
        <ThemeMenu />
        <Help />
      </div>
    </header>
  );
}

function RenameButton(): ReactNode {
  const { incident } = useIncident();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton label="Rename the incident" onClick={() => setIsOpen(true)}>
        <Pencil />
      </IconButton>
      {isOpen && <RenameDialog incident={incident} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ShareBadge(): ReactNode {
  const { share } = useIncident().incident;
  const { zone } = useView().view;
  if (!share) return null;
  const until = share.expiresAt && formatTime(Date.parse(share.expiresAt) * 1000, zone, { date: true });
  return (
    <span className={styles.badge} title={until ? `This link works until ${until} ${zone}` : undefined}>
      <Eye /> {share.redacted ? "Read-only, redacted" : "Read-only"}
    </span>
  );
}
