import type { ResourceKind } from "@klogline/parser/model/resource";
import { Box, Boxes, Container, Database, Folder, Server } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { node: Server, pod: Box, volume: Database, container: Container, workload: Boxes, namespace: Folder };

export function KindIcon({ kind }: { kind: ResourceKind }): ReactNode {
  const Icon = ICONS[kind];
  return <Icon aria-hidden />;
}
