import type { ReactNode } from "react";
import { CollectCommands } from "./collect-commands.tsx";
import styles from "./home.module.css";
import { IncidentList } from "./incident-list.tsx";
import { NewIncident } from "./new-incident.tsx";

export function Home({ account, sources }: { account: ReactNode; sources: ReactNode }): ReactNode {
  return (
    <div className={styles.home}>
      <div className={styles.account}>{account}</div>
      <div className={styles.hero}>
        <h1>See what broke in your cluster</h1>
        <p>Turn raw Kubernetes logs into one timeline of nodes, pods and volumes, with the cause and its evidence.</p>
      </div>
      <NewIncident />
      {sources}
      <IncidentList />
      <CollectCommands />
    </div>
  );
}
