import { createServer, defineConfig } from "vite";
import { gpSources } from "../../gp-sources.js";
import { precache } from "./offline/precache.js";

/** Read while building, so that the app can list the genres without loading them. */
async function genreNames(): Promise<Record<string, string>> {
  const loader = await createServer({
    configFile: false,
    plugins: [gpSources()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { noExternal: [/^@gp\//] },
  });
  try {
    const { loadAllGenres } = (await loader.ssrLoadModule("@gp/all")) as typeof import("@gp/all");
    return Object.fromEntries((await loadAllGenres()).map(({ id, name }) => [id, name]));
  } finally {
    await loader.close();
  }
}

export default defineConfig(async () => ({
  base: "./",
  define: { GENRE_NAMES: JSON.stringify(await genreNames()) },
  plugins: [gpSources(), precache()],
  worker: { format: "es" as const, plugins: () => [gpSources()] },
  // The first browsers with `light-dark()`.
  // A picture that was inlined as data would be against the page's policy.
  build: { target: ["chrome123", "firefox120", "safari17.5"], assetsInlineLimit: 0 },
}));
