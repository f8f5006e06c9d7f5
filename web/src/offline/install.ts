import { Signal } from "../ui/signal";
import { nowAndThen, whenPutAway } from "./renew";

/** Readiness is whether the app would open with no signal. */
export type Readiness = "ready" | "downloading" | "insecure" | "failed";

export const readiness = new Signal<Readiness>("downloading");

/** update switches to a newer version that has been downloaded. It is set only while there is one. */
export const update = new Signal<(() => void) | undefined>(undefined);

const failed = () => readiness.value === "ready" || readiness.set("failed");

export function install(): void {
  if (!("serviceWorker" in navigator)) {
    readiness.set("insecure");
    return;
  }
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  if (controller) readiness.set("ready");
  workers.ready.then(() => readiness.set("ready"));
  // Another tab may have switched, which leaves this one with the old page and the new files.
  workers.addEventListener("controllerchange", () => {
    if (controller) offer(() => location.reload());
    controller = workers.controller;
  });

  // Registering again retries a download that failed. A browser looks for a new version only when a page loads.
  const check = async () => {
    const registration = await workers.register("sw.js");
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (registration.active) await registration.update();
  };
  nowAndThen(() => check().catch(failed));
  check().catch(failed);
}

function offer(switchOver: () => void): void {
  if (!update.value) whenPutAway(() => update.value?.());
  update.set(switchOver);
}

function follow(registration: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = registration;
  if (installing) installing.onstatechange = () => (installing.state === "redundant" ? failed() : follow(registration));
  if (!waiting || !active) return;
  offer(() => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  });
}
