/** A value that the browser keeps across reloads. Where storage is blocked or full, nothing is kept. */
export function storedValue<Value>(
  storage: "localStorage" | "sessionStorage",
  key: string,
): { get(): Value | null; set(value: Value | null): void } {
  return {
    get() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
