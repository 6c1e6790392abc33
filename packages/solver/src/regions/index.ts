export { forbidCrossings } from "./crossings.js";
export { compareEnds, type EndCount, requireEndCount } from "./ends.js";
export { mirroredRegionsAround } from "./mirrored.js";
export { requireOneSeedEach } from "./one-seed.js";
export { type Partition, partition, requireOwners, type Territory } from "./partition.js";
export { requireRooted } from "./rooted.js";
export { type Mirror, regionsAround, type SeededRegions, type Seeds } from "./seeded.js";
