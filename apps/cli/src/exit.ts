/** A run ends with the highest that applies. */
export const EXIT = { ok: 0, faulty: 1, unreadable: 2, outOfTime: 3 } as const;

export const EXIT_BY_VERDICT = {
  unique: EXIT.ok,
  multiple: EXIT.faulty,
  none: EXIT.faulty,
  timeout: EXIT.outOfTime,
} as const;

export function messageOf(error: unknown): string {
  const reasons: Record<string, string> = {
    ENOENT: "no such file or folder",
    EACCES: "permission denied",
    EISDIR: "it is a folder",
    ENOTDIR: "no such folder",
    ENOSPC: "the disk is full",
    ENAMETOOLONG: "the name is too long",
  };
  return error instanceof Error
    ? (reasons[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message)
    : String(error);
}
