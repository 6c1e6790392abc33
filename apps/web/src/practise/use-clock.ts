import { useEffect, useState } from "preact/hooks";

/** Whole seconds of solving. It stands while it is not running, and while the page is hidden. */
export function useClock(start: number, isRunning: boolean): number {
  const [elapsedMs, setElapsedMs] = useState(1000 * start);
  useEffect(() => {
    if (!isRunning) return;
    let last = performance.now();
    const restart = (): void => {
      last = performance.now();
    };
    const timer = setInterval(() => {
      const passed = document.hidden ? 0 : performance.now() - last;
      restart();
      setElapsedMs((before) => before + passed);
    }, 1000);
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, [isRunning]);
  return Math.round(elapsedMs / 1000);
}

/** `3:07`. */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
