import { createContext, type JSX } from "preact";

/** Tells the user something about what is on the screen. It goes when they leave that. */
export const Notify = createContext<(text: string) => void>(() => {});

export function Notices({
  notices,
  onDismiss,
}: {
  notices: readonly string[];
  onDismiss(notice: string): void;
}): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.map((notice) => (
        <div class="notice" key={notice}>
          <p>{notice}</p>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => onDismiss(notice)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
