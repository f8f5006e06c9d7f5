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

async function start(module: WebAssembly.Module) {
  const go = new Go();
  const crashed = () => send({ kind: "crashed" });
  try {
    go.run(await WebAssembly.instantiate(module, go.importObject)).then(crashed, crashed);
  } catch {
    crashed();
  }
}

let started: Promise<void>;

addEventListener("message", async ({ data }: MessageEvent<ToEngine>) => {
  if (data.kind === "start") started = start(data.module);
  else if (data.kind === "answer") answered?.(data.reply);
  else {
    await started;
    perilsCall(data.operation, data.input, (reply) => send({ kind: "reply", reply }));
  }
});
