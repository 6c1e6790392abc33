import { variant } from "@gp/genre";
import { tapa } from "@gp/tapa";

export const openTapa = variant(tapa, { id: "open-tapa", name: "Open Tapa", without: ["no-2x2"] });
