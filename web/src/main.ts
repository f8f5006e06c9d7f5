import { call, connect } from "./api/client";
import { host } from "./api/host";
import { listenOverHTTP, overHTTP } from "./api/http";
import { start } from "./app";
import { addWatcher } from "./game/watching";
import { inWorkers } from "./offline/engine";
import { install, readiness } from "./offline/install";
import { stored } from "./offline/storage";
import { keepInSync } from "./sharing/sync";

if (host === "served") {
  connect(overHTTP(document.baseURI));
  addWatcher((game, changed) => listenOverHTTP(document.baseURI, game, changed));
} else {
  connect(inWorkers());
  addWatcher((game, changed) => stored.listen((id) => id === game && changed()));
  keepInSync();
  if (host === "file") readiness.set("ready");
  // The service worker waits for the engine, so that the two do not download it side by side.
  else call("server", {}).then(install, () => readiness.set("failed"));
}
start();
