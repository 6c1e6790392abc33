/** After so long without input, whoever writes it may be waiting for the answers so far. */
const PAUSE_MS = 50;

export function isLate(awaited: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PAUSE_MS, true);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    awaited.then(arrive, arrive);
  });
}
