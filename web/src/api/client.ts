import type { InputOf, Operation, OutputOf, Schema } from "./types";

/** Transport carries an operation to Go: over HTTP, or to WebAssembly in a worker. */
export type Transport = (operation: Operation, input: unknown, signal?: AbortSignal) => Promise<unknown>;

/** Refusal is an error whose message is fit to show. */
export class Refusal extends Error {
  readonly kind: Schema["Problem"]["kind"] | "unreachable";

  constructor(problem: { kind: Refusal["kind"]; message: string }) {
    super(problem.message);
    this.kind = problem.kind;
  }
}

let transport: Transport;

export function connect(to: Transport): void {
  transport = to;
}

/** call runs an operation. It rejects with a Refusal, or with the signal's reason once that is aborted. */
export function call<Name extends Operation>(operation: Name, input: InputOf<Name>, signal?: AbortSignal) {
  return transport(operation, input, signal) as Promise<OutputOf<Name>>;
}
