import { cellCount, times } from "@gp/grid";
import { EMPTY } from "../../transcript.js";
import { cannotHold } from "../body.js";
import { type Codec, cellWords, type Part, regions } from "../parts.js";

const labels: Pick<Part, "read"> = {
  read(body, transcript) {
    transcript.fields.regions = times(cellCount(transcript), () => body.expect(/[\da-z]/iy, "a region's label"));
  },
};

export const lits: Codec = {
  genre: "lits",
  names: ["lits"],
  formerBodies: { c: regions, d: labels },
  body: {
    read: regions.read,
    write(transcript) {
      if (cellWords(transcript, "regions").includes(EMPTY)) throw cannotHold("a cell in no region");
      return regions.write(transcript);
    },
  },
};
