export { type Partition, partition, requireOwners, type Territory } from "./partition.js";
export { requireRooted } from "./rooted.js";
