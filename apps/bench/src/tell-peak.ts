// Loaded with --import into a process that is being measured.
import { peakMegabytes } from "./peak-memory.js";

process.on("exit", () => console.error(peakMegabytes()));
