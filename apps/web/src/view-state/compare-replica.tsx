import type { ResourceDetail } from "@klogline/parser/model/api/timeline";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { compareWith } from "./baseline.ts";
import styles from "./links.module.css";
import { showObject } from "./steps.ts";
import { useView } from "./use-view.tsx";

/** Nothing, unless the pod is failing and its workload has a healthy one. */
export function CompareReplica({ pod: { id, healthyReplica } }: { pod: ResourceDetail }): ReactNode {
  const { update } = useView();
  if (healthyReplica === null) return null;
  const compare = (): void =>
    update({ ...showObject(null), ...compareWith({ baselinePod: healthyReplica.id, comparedPod: id }) });
  return (
    <div className={styles.buttons}>
      <Button title={healthyReplica.name} onClick={compare}>
        <GitCompareArrows /> Compare with a healthy replica
      </Button>
    </div>
  );
}
