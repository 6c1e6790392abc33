import { genreIds } from "@gp/all";
import type { JSX } from "preact";
import { useCallback, useEffect, useErrorBoundary, useState } from "preact/hooks";
import { restore, type Saved } from "./keeping/saved.js";
import { type Mode, readFragment } from "./keeping/share-link.js";
import type { Start } from "./practise/attempt.js";
import { PractiseScreen } from "./practise/practise-screen.js";
import { load, messageOf, placedMessageOf } from "./reading.js";
import { SetScreen } from "./set/set-screen.js";
import { StartForm } from "./set/start-form.js";
import type { Draft } from "./set/use-reading.js";
import { useHistory } from "./ui/history.js";
import { type Notice, Notices, Notify } from "./ui/notices.js";
import { Welcome } from "./ui/welcome.js";

type Screen = { readonly mode: "set" } | { readonly mode: "practise"; readonly start?: Start; readonly visit: number };

const MODES: Readonly<Record<Mode, string>> = { practise: "Practise", set: "Set" };

const startOf = async (saved: Saved): Promise<Start> => ({ ...saved, loaded: await load(saved.text) });

function isUnderWay({ loaded: { progress } }: Start): boolean {
  return progress !== undefined && [...progress.cells, ...progress.joins].some((mark) => mark !== null);
}

export function App(): JSX.Element {
  const [screen, setScreen] = useState<Screen>();
  const [notices, setNotices] = useState<readonly Notice[]>([]);
  const drafts = useHistory<Draft | undefined>(undefined, (one, other) => one?.text === other?.text);
  const [crash] = useErrorBoundary();
  const notify = useCallback(
    (notice: Notice) => setNotices((before) => [...before.filter(({ text }) => text !== notice.text), notice]),
    [],
  );
  const report = (error: unknown): undefined => void notify({ text: placedMessageOf(error) });
  const saved = async <T,>(mode: Mode, open: (work: Saved) => T): Promise<Awaited<T> | undefined> =>
    restore(localStorage, mode, open);

  function show(next: Screen): void {
    history.replaceState(null, "", `#${next.mode}`);
    setScreen(next);
  }

  const resume = (start?: Start): void => show({ mode: "practise", start, visit: performance.now() });

  async function practise(text: string): Promise<void> {
    const start = await startOf({ text });
    const before = await saved("practise", startOf).catch(report);
    setNotices((all) => all.filter(({ action }) => !action));
    resume(start);
    if (before && isUnderWay(before))
      notify({
        text: "This puzzle takes the place of your last.",
        action: { label: "Go back", run: () => resume(before) },
      });
  }

  async function followAddress(): Promise<void> {
    const { hash } = location;
    const shared = await readFragment(hash).catch(report);
    if (shared?.mode === "practise" && (await practise(shared.text).then(() => true, report))) return;
    if (!hash.startsWith("#set")) return resume(await saved("practise", startOf).catch(report));
    // The saved draft goes first, so that Undo leads back to it from a shared one.
    const draft = await saved("set", ({ text }) => text).catch(report);
    for (const text of [draft, shared?.text]) if (text !== undefined) drafts.push({ text });
    show({ mode: "set" });
  }

  useEffect(() => {
    followAddress();
    addEventListener("hashchange", followAddress);
    return () => removeEventListener("hashchange", followAddress);
  }, []);

  function body(): JSX.Element | undefined {
    if (crash)
      return <main class="welcome fault">Something went wrong: {messageOf(crash)}. Reload the page to go on.</main>;
    if (screen?.mode === "practise")
      return <PractiseScreen key={screen.visit} start={screen.start} onOpen={practise} />;
    if (!screen) return undefined;
    if (drafts.present) return <SetScreen history={{ ...drafts, present: drafts.present }} onPractise={practise} />;
    const open = (text: string): void => drafts.push({ text });
    return (
      <Welcome
        title="Set a puzzle"
        lead="See at each change whether it has exactly one solution, and why not."
        onOpen={open}
      >
        <StartForm genre={genreIds[0]} onStart={open} />
      </Welcome>
    );
  }

  return (
    <Notify.Provider value={notify}>
      <header>
        <span class="brand">
          <img src="./icon.svg" alt="" width={26} height={26} />
          GP
        </span>
        <nav>
          {Object.entries(MODES).map(([mode, name]) => (
            <a key={mode} href={`#${mode}`} aria-current={mode === screen?.mode ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      {body()}
      <Notices notices={notices} onDismiss={(notice) => setNotices(notices.filter((each) => each !== notice))} />
    </Notify.Provider>
  );
}
