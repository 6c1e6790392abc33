/** The value below which a share of the values lie, by the nearest rank. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
export const geometricMean = (values: readonly number[]): number =>
  Math.exp(total(values.map(Math.log)) / values.length);

export function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}
