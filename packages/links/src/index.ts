export type { LinkOptions } from "./importing.js";
export { writePenpaLink } from "./penpa/write.js";
export { writePuzzLink } from "./puzzlink/write.js";
export { isLink, type LinkReading, readLink } from "./read-link.js";
