import { readSetting, writeSetting } from "../ui/settings";
import { Refusal, type Transport } from "./client";
import type { Schema } from "./types";

/** authorisation holds this device's secret for one server. Each has its own, so none can act as us on another. */
function authorisation(base: string): Record<string, string> {
  const name = `key/${new URL("./", base)}`;
  if (!readSetting(name, "")) {
    writeSetting(
      name,
      Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join(""),
    );
  }
  return { Authorization: `Bearer ${readSetting(name, "")}` };
}

// A connection can die with neither end told. A server answers within a minute of reading a request, which it gives a
// minute too, and speaks on a stream every 25 seconds.
const longestCall = 130_000;
const longestSilence = 40_000;

/** overHTTP calls the server whose page is at base. */
export function overHTTP(base: string): Transport {
  return async (operation, input, signal) => {
    let response: Response;
    let body: unknown;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), longestCall);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => stop.abort());
    try {
      response = await fetch(new URL(`api/${operation}`, base), {
        method: "POST",
        headers: { "Content-Type": "application/json", ...authorisation(base) },
        body: JSON.stringify(input),
        signal: stop.signal,
      });
      body = await response.json();
    } catch {
      if (signal?.reason?.name !== "TimeoutError") signal?.throwIfAborted();
      throw new Refusal({
        kind: "unreachable",
        message: "The server cannot be reached. Check that it is running, and try again.",
      });
    } finally {
      clearTimeout(timer);
    }
    if (!response.ok) throw new Refusal(body as Schema["Problem"]);
    return body;
  };
}

/** listenOverHTTP calls back when a server says that a game has changed, and whenever the connection comes or goes. */
export function listenOverHTTP(base: string, game: string, changed: () => void): () => void {
  let connection = new AbortController();
  let retry: number | undefined;

  const restartIn = (milliseconds: number) => {
    clearTimeout(retry);
    retry = setTimeout(restart, milliseconds);
  };

  // EventSource cannot send a header, and a key does not belong in an address.
  const listen = async (signal: AbortSignal) => {
    restartIn(longestSilence);
    const response = await fetch(new URL(`api/changes?game=${encodeURIComponent(game)}`, base), {
      headers: authorisation(base),
      signal,
    });
    if (response.status === 404) return changed();
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      restartIn(longestSilence);
      if (!chunk.value.startsWith(":") || chunk.value.includes("data")) changed();
    }
    throw new Error("the stream ended");
  };
  const stop = () => {
    connection.abort();
    clearTimeout(retry);
  };
  // A hidden tab lets go, as a browser allows only six connections to a server.
  const restart = () => {
    stop();
    if (document.hidden) return;
    connection = new AbortController();
    const { signal } = connection;
    listen(signal).catch(() => {
      if (signal.aborted) return;
      changed();
      restartIn(2000 + 2000 * Math.random());
    });
  };
  restart();
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", restart);
    removeEventListener("online", restart);
  };
}
