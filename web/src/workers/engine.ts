// A worker that runs one WebAssembly module. The site's builder puts Go's wasm_exec.js in front of this file.
import type { FromEngine, ToEngine } from "../offline/messages";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function perilsCall(operation: string, input: string, done: (reply: string) => void): void;

const send = (message: FromEngine) => postMessage(message);
let answered: ((reply: string) => void) | undefined;

// Go waits for each answer from the page before it asks again.
Object.assign(globalThis, {
  perilsStore(method: string, args: string, done: (reply: string) => void) {
    answered = done;
    send({ kind: "store", method, args });
  },
  perilsDocuments(operation: string, input: string, done: (reply: string) => void) {
    answered = done;
    send({ kind: "document", operation, input });
  },
});

const crashed = () => send({ kind: "crashed" });

async function start(module: WebAssembly.Module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(crashed, crashed);
}

let started: Promise<void>;

async function receive(message: ToEngine) {
  if (message.kind === "start") started = start(message.module);
  await started;
  if (message.kind === "answer") answered?.(message.reply);
  if (message.kind === "call") perilsCall(message.operation, message.input, (reply) => send({ kind: "reply", reply }));
}

// The page never hears of a rejection by itself.
addEventListener("message", ({ data }: MessageEvent<ToEngine>) => receive(data).catch(crashed));

// A browser may end a worker with no event, but it frees the worker's locks. Only a secure page has those.
const lock = `perils worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => send({ kind: "alive", lock }))).catch(() => {});
