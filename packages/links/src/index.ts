export { writePenpaLink } from "./penpa/write.js";
export { writePuzzLink } from "./puzzlink/write.js";
export { isLink, type LinkOptions, type LinkReading, readLink } from "./read-link.js";
