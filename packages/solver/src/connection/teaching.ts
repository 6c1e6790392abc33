import { borderWords, connectedWords, wallWords } from "./connected-words.js";

export const connection = { borderWords, connectedWords, wallWords };
