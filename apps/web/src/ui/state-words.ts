import type { State } from "@klogline/parser/model/resource";

export function stateName(state: State): string {
  return state.replace("-", " ");
}

/** "on worker-2", or "from worker-2" for a volume that leaves it. */
export function placeOf(state: State, node: string): string {
  return `${state === "detaching" || state === "detached" ? "from" : "on"} ${node}`;
}
