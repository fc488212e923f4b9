import type { ReactNode } from "react";
import { CopyButton } from "../../ui/copy-button.tsx";
import styles from "./home.module.css";

const COMMANDS = [
  { source: "A live cluster", command: "klogline collect --open" },
  { source: "The whole cluster", command: "kubectl cluster-info dump -A --output-directory=cluster-dump" },
  { source: "Events and states", command: "kubectl get events,pods,nodes,pv,pvc -A -o yaml > objects.yaml" },
  { source: "One pod", command: "kubectl logs POD -n NAMESPACE --all-containers --prefix --timestamps > pod.log" },
  { source: "A node, run on it", command: "journalctl -o short-iso-precise --all --since=-2h > node.log" },
];

export function CollectCommands(): ReactNode {
  return (
    <section className={styles.part}>
      <h2>Collect logs</h2>
      <ul className={styles.card}>
        {COMMANDS.map(({ source, command }) => (
          <li key={source} className={styles.command}>
            <span>{source}</span>
            <code>{command}</code>
            <CopyButton text={command} label={`Copy the command: ${source}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}
