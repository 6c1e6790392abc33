import { createContext, type JSX } from "preact";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export const Notify = createContext<(notice: Notice) => void>(() => {});

export function Notices({
  notices,
  onDismiss,
}: {
  notices: readonly Notice[];
  onDismiss(notice: Notice): void;
}): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                onDismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => onDismiss(notice)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
