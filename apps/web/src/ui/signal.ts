import { useSyncExternalStore } from "react";

export interface Signal<Value> {
  get(): Value | null;
  set(value: Value | null): void;
  subscribe(listener: () => void): () => void;
}

/** For what changes with every move of the pointer: only the components that read it render again. */
export function createSignal<Value>(): Signal<Value> {
  let current: Value | null = null;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSignal<Value>(signal: Signal<Value>): Value | null {
  return useSyncExternalStore(signal.subscribe, signal.get);
}
