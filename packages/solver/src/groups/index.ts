export { type AreaRegions, areaRegions } from "./area-regions.js";
export { requireGroupsAtLeast } from "./groups-at-least.js";
export { requireGroupsAtMost } from "./groups-at-most.js";
