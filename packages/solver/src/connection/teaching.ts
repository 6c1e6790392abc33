import { connectPastBarriers } from "./barriers.js";
import { borderWords, connectedWords, wallWords } from "./connected-words.js";

export const connection = { borderWords, connectPastBarriers, connectedWords, wallWords };
