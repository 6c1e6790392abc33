export { mirroredRegionsAround } from "./mirrored.js";
export { ownerOf } from "./obstacles.js";
export { requireOneSeedEach } from "./one-seed.js";
export { requireOnward } from "./onward.js";
export { type Partition, partition, requireOwners, type Territory } from "./partition.js";
export { requireRooted } from "./rooted.js";
export { type Mirror, regionsAround, type SeededRegions, type Seeds } from "./seeded.js";
