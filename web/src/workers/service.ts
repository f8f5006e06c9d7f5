// The service worker. The site's builder puts the definition of `build` in front of this file.
declare const self: ServiceWorkerGlobalScope;
declare const build: { digest: string; files: string[] };

// Several sites may share an origin, so a cache is named for its scope too.
const family = `perils ${self.registration.scope} `;
const current = family + build.digest;

// A new version installs whole, and then waits: no open game ever has its code changed under it.
self.addEventListener("install", (event) => {
  const fresh = build.files.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(fresh)));
});

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (request.method !== "GET" || !build.files.some((file) => new URL(file, self.registration.scope).href === address))
    return;
  event.respondWith(
    caches.match(address, { cacheName: current, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
  );
});

export {};
