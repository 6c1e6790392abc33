export { requireTotal } from "./total.js";
