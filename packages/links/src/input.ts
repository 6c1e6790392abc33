export { type Gathered, Gatherer, gather } from "./input/gatherer.js";
