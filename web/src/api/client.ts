import type { InputOf, Operation, OutputOf, Schema } from "./types";

/** Transport carries an operation to Go: over HTTP, or to WebAssembly in a worker. */
export type Transport = (operation: Operation, input: unknown, signal?: AbortSignal) => Promise<unknown>;

/** Caller runs an operation. It rejects with a Refusal, or with the signal's reason once that is aborted. */
export type Caller = <Name extends Operation>(
  operation: Name,
  input: InputOf<Name>,
  signal?: AbortSignal,
) => Promise<OutputOf<Name>>;

/** Refusal is an error whose message is fit to show. */
export class Refusal extends Error {
  readonly kind: Schema["Problem"]["kind"] | "unreachable";

  constructor(problem: { kind: Refusal["kind"]; message: string }) {
    super(problem.message);
    this.kind = problem.kind;
  }
}

export function isRefusal(thrown: unknown, ...kinds: Refusal["kind"][]): thrown is Refusal {
  return thrown instanceof Refusal && kinds.includes(thrown.kind);
}

/** typed gives a transport the API's types. */
export const typed = (transport: Transport) => transport as Caller;

let own: Transport;

export function connect(to: Transport): void {
  own = to;
}

/** call runs an operation on this page's own host. */
export const call = typed((operation, input, signal) => own(operation, input, signal));
