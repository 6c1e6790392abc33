import { cellCount } from "@gp/grid";
import { EMPTY } from "../../transcript.js";
import {
  type Codec,
  cellWords,
  grid,
  hasGivens,
  inOrder,
  outsideNumbers,
  type Part,
  readBorders,
  regions,
  regionsWithin,
} from "../parts.js";
import { readBits, twoSigns, writeBits } from "../sequences.js";

const poles = grid(twoSigns("+", "-"));

/** The borders, then the given poles, then the cells in no plate. Those need no border around them. */
const plates: Part = {
  read(body, transcript) {
    const borders = readBorders(body, transcript);
    if (body.next !== "") poles.read(body, transcript);
    const holes = body.next === "" ? [] : readBits(body, cellCount(transcript));
    transcript.fields.regions = regionsWithin(body, transcript, borders, (cell) => holes[cell]);
  },
  write(transcript) {
    const holes = cellWords(transcript, "regions").map((word) => word === EMPTY);
    const borders = regions.write(transcript);
    if (holes.includes(true)) return borders + poles.write(transcript) + writeBits(holes);
    return hasGivens(transcript) ? borders + poles.write(transcript) : borders;
  },
};

export const magnets: Codec = {
  genre: "magnets",
  names: ["magnets"],
  variants: { a: "anti-magnets, where neighbouring plates touch with equal poles" },
  body: inOrder(outsideNumbers(["top-minus", "top-plus"], ["left-minus", "left-plus"]), plates),
};
