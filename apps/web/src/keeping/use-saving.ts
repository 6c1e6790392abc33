import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Notify } from "../ui/notices.js";
import { type Saved, save } from "./saved.js";
import type { Mode } from "./share-link.js";

/** Saves the work whenever it changes, and says so once if the browser refuses. */
export function useSaving(mode: Mode, { text, seconds, key, keyAccepted }: Saved): void {
  const notify = useContext(Notify);
  const hasWarned = useRef(false);
  useLayoutEffect(() => {
    try {
      save(localStorage, mode, { text, seconds, key, keyAccepted });
    } catch {
      if (!hasWarned.current)
        notify({ text: "This browser does not let GP save: your work will not survive a reload." });
      hasWarned.current = true;
    }
  }, [mode, text, seconds, key, keyAccepted, notify]);
}
