export { requireGroupsAtLeast } from "./groups-at-least.js";
export { requireGroupsAtMost } from "./groups-at-most.js";
