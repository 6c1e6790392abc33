import { type Instance, TECHNIQUES } from "@gp/solver";

export const borderWords = (): Instance => ({
  name: "a given border",
  technique: TECHNIQUES.evident,
  broken: () => "a given border runs between equal numbers",
});
