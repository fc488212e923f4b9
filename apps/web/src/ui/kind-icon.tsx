import type { ResourceKind } from "@klogline/parser/model/resource";
import { Box, Boxes, Container, Database, FileCode, Folder, type LucideIcon, Network, Server } from "lucide-react";
import type { ReactNode } from "react";

const ICONS: Partial<Record<ResourceKind, LucideIcon>> = {
  node: Server,
  pod: Box,
  volume: Database,
  container: Container,
  workload: Boxes,
  namespace: Folder,
  service: Network,
};

export function KindIcon({ kind }: { kind: ResourceKind }): ReactNode {
  const Icon = ICONS[kind] ?? FileCode;
  return <Icon aria-hidden />;
}
