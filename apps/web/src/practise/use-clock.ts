import { useEffect, useState } from "preact/hooks";
import { shelf } from "../keeping/use-shelf.js";

/** Whole seconds of solving, kept with an entry of the shelf. It stands while it is not running, and while the page is hidden. */
export function useClock(id: string, isRunning: boolean): number {
  const [seconds, setSeconds] = useState(() => shelf.seconds(id));
  useEffect(() => {
    if (!isRunning) return;
    let [last, elapsed] = [performance.now(), shelf.seconds(id)];
    const restart = (): void => {
      last = performance.now();
    };
    const timer = setInterval(() => {
      // Another tab may have had the puzzle in the meantime.
      elapsed = Math.max(elapsed + (document.hidden ? 0 : (performance.now() - last) / 1000), shelf.seconds(id));
      restart();
      shelf.setSeconds(id, Math.round(elapsed));
      setSeconds(Math.round(elapsed));
    }, 1000);
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, [id, isRunning]);
  return seconds;
}

/** `3:07`. */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
