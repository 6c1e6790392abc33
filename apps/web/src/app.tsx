import type { JSX } from "preact";
import { useCallback, useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { addressOf, idIn, type Place, SHELF, startAddress } from "./address.js";
import { migrate } from "./keeping/migration.js";
import { entryFor } from "./keeping/opening.js";
import { type Mode, readFragment } from "./keeping/share-link.js";
import type { Entry } from "./keeping/shelf.js";
import { shelf, store } from "./keeping/use-shelf.js";
import { Navigate, type Navigation } from "./navigation.js";
import { PractiseScreen } from "./practise/practise-screen.js";
import { messageOf, placedMessageOf } from "./reading.js";
import { RoundScreen } from "./round/round-screen.js";
import { SetScreen } from "./set/set-screen.js";
import { ShelfScreen } from "./shelf/shelf-screen.js";
import { StartScreen } from "./start/start-screen.js";
import { Notices, Notify } from "./ui/notices.js";

const TABS = { practise: "Practise", set: "Set", shelf: "Shelf" };
const SCREENS = { practise: PractiseScreen, set: SetScreen, round: RoundScreen };

/** The latest work of a kind, or else the first screen. */
function latest(mode: Mode): Place {
  const entry = shelf.list().find((each) => (each.mode === "set") === (mode === "set"));
  return entry ? { page: "entry", entry } : { page: "start", mode };
}

async function placeAt(fragment: string): Promise<Place> {
  const mode = /^#(start-)?set/.test(fragment) ? "set" : "practise";
  if (fragment === SHELF) return { page: "shelf" };
  if (fragment === startAddress(mode)) return { page: "start", mode };
  const id = idIn(fragment);
  if (id !== undefined) {
    const entry = shelf.get(id);
    if (entry) return { page: "entry", entry };
    throw new Error("That puzzle is not on this browser's shelf. To pass one on, use Share.");
  }
  const shared = await readFragment(fragment);
  return shared ? { page: "entry", entry: await entryFor(shelf, shared.mode, shared.text) } : latest(mode);
}

const addressOfPlace = (place: Place): string =>
  place.page === "entry" ? addressOf(place.entry) : place.page === "shelf" ? SHELF : startAddress(place.mode);

function tabOf(place: Place | undefined): string | undefined {
  if (place?.page !== "entry") return place?.page === "start" ? place.mode : place?.page;
  return place.entry.mode === "set" ? "set" : "practise";
}

export function App(): JSX.Element {
  const [place, setPlace] = useState<Place>();
  const [notices, setNotices] = useState<readonly string[]>([]);
  const [crash, recover] = useErrorBoundary();
  const notify = useCallback((text: string) => setNotices((before) => [...new Set([...before, text])]), []);

  function arrive(next: Place, how: "pushState" | "replaceState"): void {
    history[location.hash === addressOfPlace(next) ? "replaceState" : how](null, "", addressOfPlace(next));
    if (next.page === "entry") shelf.change(next.entry);
    recover();
    setNotices([]);
    setPlace(next);
    scrollTo(0, 0);
  }

  async function followAddress(): Promise<void> {
    const { hash } = location;
    try {
      arrive(await placeAt(hash), "replaceState");
    } catch (error) {
      arrive(latest(hash.startsWith("#set") ? "set" : "practise"), "replaceState");
      notify(placedMessageOf(error));
    }
  }

  useEffect(() => {
    shelf.onRefusal = () =>
      notify(
        "This browser does not let GP save, or its room is used up. Until you remove something from the shelf, work will not survive a reload.",
      );
    const faults = store ? migrate(store, shelf) : [];
    followAddress().then(() => faults.forEach(notify));
    addEventListener("hashchange", followAddress);
    return () => removeEventListener("hashchange", followAddress);
  }, []);

  const navigation = useMemo((): Navigation => {
    const show = (entry: Entry): void => arrive({ page: "entry", entry }, "pushState");
    return { show, open: async (mode, text) => show(await entryFor(shelf, mode, text)) };
  }, []);

  function body(): JSX.Element | undefined {
    if (crash)
      return <main class="narrow fault">Something went wrong: {messageOf(crash)}. Your work is on the shelf.</main>;
    if (place?.page !== "entry")
      return place && (place.page === "shelf" ? <ShelfScreen /> : <StartScreen mode={place.mode} />);
    const Screen = SCREENS[place.entry.mode];
    return <Screen key={place.entry.id} start={place.entry} />;
  }

  return (
    <Notify.Provider value={notify}>
      <header>
        <a class="brand" href={startAddress("practise")}>
          <img src="./icon.svg" alt="" width={26} height={26} />
          GP
        </a>
        <nav>
          {Object.entries(TABS).map(([tab, name]) => (
            <a key={tab} href={`#${tab}`} aria-current={tab === tabOf(place) ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <Navigate.Provider value={navigation}>{body()}</Navigate.Provider>
      <Notices notices={notices} onDismiss={(notice) => setNotices(notices.filter((each) => each !== notice))} />
    </Notify.Provider>
  );
}
