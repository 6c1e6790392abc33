import { OutOfTime } from "@gp/solver";

export interface TimeLimit {
  readonly timeoutMs?: number | undefined;
  /** Told now and then how far a long job has come. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export const deadlineOf = ({ timeoutMs = Infinity }: TimeLimit): number => Date.now() + timeoutMs;

export const timeLeft = (deadline: number): { timeoutMs: number } => ({ timeoutMs: deadline - Date.now() });

export function checkTime(deadline: number): void {
  if (Date.now() > deadline) throw new OutOfTime();
}

/** The result of `work`, or `undefined` if it ran out of time or of its allowance of conflicts. */
export function inTime<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}
