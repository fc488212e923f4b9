import { parseQuantity } from "../../../model/quantity.ts";
import type { PodSettings } from "../../cluster/pods.ts";
import type { Container } from "../../objects/pod-spec.ts";

type Side = "requests" | "limits";

/** A limit with no request is the request too. */
export function quantityOf({ resources }: Container, side: Side, resource: string): string | undefined {
  return resources[side].get(resource) ?? resources.limits.get(resource);
}

/** What a pod takes of a resource: the sum over the containers that run together, or a larger init container's. */
export function amountOf({ containers }: Pick<PodSettings, "containers">, side: Side, resource: string): number {
  let [together, alone] = [0, 0];
  for (const container of containers) {
    const amount = parseQuantity(quantityOf(container, side, resource)) ?? 0;
    if (container.isInit && container.restartPolicy !== "Always") alone = Math.max(alone, amount);
    else together += amount;
  }
  return Math.max(together, alone);
}

/** An amount as people write it: "250m", "4" or "1.5Gi". */
export function formatAmount(amount: number, resource: string): string {
  const rounded = (value: number): number => Number(value.toFixed(1));
  if (resource === "cpu") return amount < 1 ? `${Math.round(amount * 1000)}m` : `${rounded(amount)}`;
  if (!/memory|storage|hugepages/.test(resource)) return `${amount}`;
  return amount < 2 ** 30 ? `${Math.round(amount / 2 ** 20)}Mi` : `${rounded(amount / 2 ** 30)}Gi`;
}
