import { Refusal, type Transport } from "./client";
import type { Schema } from "./types";

/** overHTTP calls the server whose page is at base. */
export function overHTTP(base: string): Transport {
  return async (operation, input, signal) => {
    let response: Response;
    let body: unknown;
    try {
      response = await fetch(new URL(`api/${operation}`, base), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(input),
        signal,
      });
      body = await response.json();
    } catch {
      signal?.throwIfAborted();
      throw new Refusal({
        kind: "unreachable",
        message: "perils cannot be reached. Check that it is running, and try again.",
      });
    }
    if (!response.ok) throw new Refusal(body as Schema["Problem"]);
    return body;
  };
}
