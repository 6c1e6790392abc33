import { choices } from "./choices/teaching.js";
import { connection } from "./connection/teaching.js";
import { groups } from "./groups/teaching.js";
import { loops } from "./loops/teaching.js";
import type { ModelOptions } from "./model.js";
import { numbers } from "./numbers/teaching.js";
import { pieces } from "./pieces/teaching.js";
import { regions } from "./regions/teaching.js";
import { shading } from "./shading/teaching.js";

const teaching = { choices, connection, groups, loops, numbers, pieces, regions, shading };

/** The vocabulary's sentences and patterns. Only a model for hints is handed them, so a solver's bundle leaves them out. */
export type Teaching = typeof teaching;

/** The options of a model that can explain itself. */
export const FOR_HINTS: ModelOptions = { keepPremises: true, teaching };
