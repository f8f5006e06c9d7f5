import { call, connect } from "./api/client";
import { host } from "./api/host";
import { listenOverHTTP, overHTTP } from "./api/http";
import { start } from "./app";
import { addWatcher } from "./game/watching";
import { inWorkers } from "./offline/engine";
import { install, readiness } from "./offline/install";
import { followServer } from "./offline/renew";
import { openStorage, stored } from "./offline/storage";
import { keepInSync } from "./sharing/sync";

function startServed() {
  connect(overHTTP(document.baseURI));
  addWatcher((game, changed) => listenOverHTTP(document.baseURI, game, changed));
  followServer();
}

function startOffline() {
  openStorage();
  connect(inWorkers());
  addWatcher((game, changed) => stored.listen((id) => id === game && changed()));
  keepInSync();
  if (host === "file") readiness.set("ready");
  // The service worker waits for the engine, so that the two do not download it side by side.
  else call("server", {}).then(install, install);
}

// ui/first.ts marks a browser that cannot run the app, and the page then says so.
if (!document.documentElement.dataset.unfit) {
  if (host === "served") startServed();
  else startOffline();
  start();
}
