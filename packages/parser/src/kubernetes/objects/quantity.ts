export { parseQuantity } from "../../model/quantity.ts";
