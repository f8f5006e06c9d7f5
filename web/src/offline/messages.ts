/** What the page and an engine's worker say to each other. Inputs and replies are JSON text. */
export type ToEngine =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "call"; operation: string; input: string }
  | { kind: "answer"; reply: string };

export type FromEngine =
  | { kind: "alive"; lock: string }
  | { kind: "reply"; reply: string }
  | { kind: "store"; method: string; args: string }
  | { kind: "document"; operation: string; input: string }
  | { kind: "crashed" };
