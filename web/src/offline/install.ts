import { Signal } from "../ui/signal";

/** Readiness is whether the app would open with no signal. */
export type Readiness = "ready" | "downloading" | "insecure" | "failed";

export const readiness = new Signal<Readiness>("downloading");

/** update switches to a newer version that has been downloaded. It is set only while there is one. */
export const update = new Signal<(() => void) | undefined>(undefined);

export async function install(): Promise<void> {
  if (!("serviceWorker" in navigator)) return readiness.set("insecure");
  if (navigator.serviceWorker.controller) readiness.set("ready");
  navigator.serviceWorker.ready.then(() => readiness.set("ready"));
  const failed = () => readiness.value === "ready" || readiness.set("failed");
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => void failed());
  if (!registration) return;

  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    update.set(() => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    });
  };
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => (worker.state === "redundant" ? failed() : offer()));
  };
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
