import type { ClueSymmetry, Difficulty } from "@gp/analysis";
import type { Size } from "@gp/grid";
import type { BookletKind } from "@gp/render";

/** The flags of all commands. They are plain data, as they are sent to worker threads. */
export interface Options {
  readonly colour: boolean;
  readonly json?: boolean;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly genre?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly plugin?: readonly string[];
  readonly output?: string;
  readonly limit?: number;
  readonly answer?: string;
  readonly to?: "gp" | "json" | "puzzlink" | "penpa";
  readonly all?: boolean;
  readonly solution?: boolean;
  readonly solutions?: boolean;
  readonly title?: string;
  readonly kind?: BookletKind;
  readonly walkthroughs?: boolean;
  readonly bonus?: number;
  readonly minutes?: number;
  readonly size?: Size;
  readonly seed?: number;
  readonly count?: number;
  readonly difficulty?: Difficulty;
  readonly symmetry?: ClueSymmetry;
  readonly words?: string;
  readonly round?: string;
  readonly from?: string;
  readonly technique?: string;
  readonly sparse?: boolean;
}

export const timeLimitOf = ({ timeout = Infinity }: Options): { timeoutMs: number } => ({ timeoutMs: 1000 * timeout });
