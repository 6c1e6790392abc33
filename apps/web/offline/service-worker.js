// The scope is in the name, because several copies of the app may share a host.
const FAMILY = `gp ${self.registration.scope} `;
const CACHE = FAMILY + BUILD.version;

// A new version waits until the old one's pages are closed: they may still ask for a genre from their own build.
self.addEventListener("install", (event) => {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function answer(request) {
  const isHome = request.url.split(/[?#]/)[0] === self.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isHome ? "index.html" : request, options)) ?? fetch(request);
}

self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
