const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)([numkMGTPE]|[KMGTPE]i)?$/;
const DECIMAL_PREFIXES = "num kMGTPE";

/** A quantity in its base unit: "250m" is 0.25, and "1Ki" is 1024. Undefined for anything else. */
export function parseQuantity(quantity: string | undefined): number | undefined {
  const [, amount, suffix = " "] = QUANTITY.exec(quantity ?? "") ?? [];
  if (amount === undefined) return undefined;
  if (suffix.endsWith("i")) return Number(amount) * 1024 ** ("KMGTPE".indexOf(suffix[0]!) + 1);
  const power = DECIMAL_PREFIXES.indexOf(suffix) - DECIMAL_PREFIXES.indexOf(" ");
  return power < 0 ? Number(amount) / 1000 ** -power : Number(amount) * 1000 ** power;
}
