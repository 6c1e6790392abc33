import { type Codec, inOrder, regionNumbers, regions } from "../parts.js";

export const yajilinRegions: Codec = {
  genre: "yajilin-regions",
  names: ["yajilin-regions", "yajirin-regions"],
  variants: { o: "all shaded cells lie outside the loop" },
  body: inOrder(regions, regionNumbers),
};
