import type { Genre } from "@gp/genre";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Notify } from "../ui/notices.js";
import type { JobInput, JobName, JobResult, Reply, Request } from "./worker.js";

/** A worker that does one job at a time. The engine never yields, so a job is cancelled by ending its worker. */
class Solver {
  private worker?: Worker;
  private abandon?: () => void;

  constructor(
    private readonly onBusy: (job?: JobName) => void,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** Cancels the job before. Gives `undefined` if it fails, or is cancelled in its turn. */
  run<Name extends JobName>(name: Name, genre: Genre, ...input: JobInput<Name>): Promise<JobResult<Name> | undefined> {
    this.cancel();
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    this.onBusy(name);
    return new Promise((resolve) => {
      this.abandon = () => resolve(undefined);
      const fail = (message: string): void => {
        this.cancel();
        this.onFailure(message);
      };
      worker.onerror = () => fail("it could not be started, or ran out of memory");
      worker.onmessage = ({ data }: MessageEvent<Reply<Name>>) => {
        if ("error" in data) return fail(data.error);
        this.abandon = undefined;
        this.onBusy();
        resolve(data.result);
      };
      worker.postMessage({ name, genre: genre.id, input } satisfies Request);
    });
  }

  cancel(): void {
    if (!this.abandon) return;
    this.close();
    this.onBusy();
  }

  close(): void {
    this.worker?.terminate();
    this.abandon?.();
    this.worker = this.abandon = undefined;
  }
}

/** A solver that lives as long as its component, and the job that it is busy with. */
export function useSolver(): [Solver, JobName | undefined] {
  const notify = useContext(Notify);
  const [job, setJob] = useState<JobName>();
  const solver = useMemo(() => new Solver(setJob, (message) => notify(`The solver failed: ${message}.`)), [notify]);
  useEffect(() => () => solver.close(), [solver]);
  return [solver, job];
}
