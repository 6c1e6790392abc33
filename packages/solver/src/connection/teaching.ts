import { connectedWords } from "./connected-words.js";

export const connection = { connectedWords };
