export { type AreaRegions, areaRegions } from "./area-regions.js";
export { requireGroupsAtLeast } from "./groups-at-least.js";
export { requireGroupsAtMost } from "./groups-at-most.js";
export type { GroupSizes } from "./island-reader.js";
export { requireSizedGroups, type SizedGroupsOptions } from "./sized-groups.js";
