import { borderEdges, cellCount } from "@gp/grid";
import { regionWords } from "../../regions.js";
import { EMPTY, type Transcript } from "../../transcript.js";
import {
  type Codec,
  cellWords,
  grid,
  hasGivens,
  inOrder,
  optional,
  outsideNumbers,
  type Part,
  regions,
} from "../parts.js";
import { readBits, twoSigns, writeBits } from "../sequences.js";

const holesOf = (transcript: Transcript): boolean[] => cellWords(transcript, "regions").map((word) => word === EMPTY);
const hasHoles = (transcript: Transcript): boolean => holesOf(transcript).includes(true);

/** The cells in no plate. They need no border around them. */
const holes: Part = {
  read(body, transcript) {
    const isHole = readBits(body, cellCount(transcript));
    const borders = new Set(borderEdges(transcript, cellWords(transcript, "regions").map(Number)));
    transcript.fields.regions = regionWords(transcript, borders, (cell) => isHole[cell]).words;
  },
  write: (transcript) => writeBits(holesOf(transcript)),
};

export const magnets: Codec = {
  genre: "magnets",
  names: ["magnets"],
  variants: { a: "anti-magnets, where neighbouring plates touch with equal poles" },
  body: inOrder(
    outsideNumbers(["top-minus", "top-plus"], ["left-minus", "left-plus"]),
    regions,
    optional(grid(twoSigns("+", "-")), (transcript) => hasGivens(transcript) || hasHoles(transcript)),
    optional(holes, hasHoles),
  ),
};
