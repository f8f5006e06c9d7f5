import { Refusal, type Transport } from "../api/client";
import type { Operation, Schema } from "../api/types";
import { fromBase64 } from "../ui/files";
import type { FromEngine, ToEngine } from "./messages";
import { answerStore, isReading } from "./storage";

/** asset reads one of the app's files: from inside the page if it is the single file, and otherwise from beside it. */
async function asset(name: string): Promise<Blob> {
  const inline = document.getElementById(name)?.textContent;
  if (inline) return new Blob([fromBase64(inline)]);
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok)
    throw new Refusal({
      kind: "unreachable",
      message: "Part of perils has not been downloaded yet. Connect, and try again.",
    });
  return response.blob();
}

/** once shares a load between its callers, and lets a failed one be tried again. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((thrown) => {
      loading = undefined;
      throw thrown;
    });
    return loading;
  };
}

const compiled = (name: string) =>
  once(async () => {
    const unpacked = (await asset(name)).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  });

const workerURL = once(async () =>
  URL.createObjectURL(new Blob([await asset("worker.js")], { type: "text/javascript" })),
);

/** A cancelled call gets this long to finish by itself, which is quicker than starting a new worker. */
const grace = 400;

/** A worker that is silent for this long in the middle of a call is taken for dead. */
const longestSilence = 120_000;

/** Crash is a worker's end. If its call had stored nothing, the call can be made again without anyone knowing. */
class Crash extends Refusal {
  constructor(readonly mayHaveStored: boolean) {
    super({
      kind: "internal",
      message: "perils ran out of memory or failed. Nothing earlier was lost: look, and try again.",
    });
  }
}

/** Lane runs calls one at a time in a worker of its own. */
class Lane {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly module: () => Promise<WebAssembly.Module>) {}

  call: Transport = (operation, input, signal) => {
    const run = () => this.run(operation, JSON.stringify(input), signal);
    const turn = this.queue.then(() =>
      run().catch((thrown) => (thrown instanceof Crash && !thrown.mayHaveStored ? run() : Promise.reject(thrown))),
    );
    this.queue = turn.catch(() => {});
    return turn;
  };

  private async start(): Promise<Worker> {
    const [url, module] = await Promise.all([workerURL(), this.module()]);
    const worker = new Worker(url);
    worker.postMessage({ kind: "start", module } satisfies ToEngine);
    return worker;
  }

  private async run(operation: string, input: string, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    this.worker ??= await this.start();
    signal?.throwIfAborted();
    const worker = this.worker;
    const send = (message: ToEngine) => worker.postMessage(message);
    let cancelling: number | undefined;
    let silence: number | undefined;
    const finished = new AbortController();

    const reply = await new Promise<string>((resolve, reject) => {
      let mayHaveStored = false;
      const end = (reason: unknown) => {
        worker.terminate();
        if (this.worker === worker) this.worker = undefined;
        reject(reason);
      };
      const crashed = () => end(new Crash(mayHaveStored));
      const expect = () => {
        clearTimeout(silence);
        silence = setTimeout(crashed, longestSilence);
      };
      const cancel = () => {
        cancelling = setTimeout(() => end(signal?.reason), grace);
      };
      signal?.addEventListener("abort", cancel, { signal: finished.signal });
      worker.onerror = crashed;
      worker.onmessage = async ({ data }: MessageEvent<FromEngine>) => {
        if (data.kind === "crashed") return crashed();
        if (data.kind === "alive")
          return navigator.locks.request(data.lock, () => worker.dispatchEvent(new Event("error")));
        expect();
        mayHaveStored ||= data.kind === "store" && !isReading(data.method);
        if (data.kind === "reply") resolve(data.reply);
        else if (data.kind === "store") send({ kind: "answer", reply: await answerStore(data.method, data.args) });
        else send({ kind: "answer", reply: await askDocuments(data.operation, data.input) });
      };
      expect();
      send({ kind: "call", operation, input });
    }).finally(() => {
      clearTimeout(cancelling);
      clearTimeout(silence);
      finished.abort();
    });

    const { output, problem } = JSON.parse(reply) as { output?: unknown; problem?: Schema["Problem"] };
    if (problem) throw new Refusal(problem);
    return output;
  }
}

const documents = new Lane(compiled("documents.wasm.pack"));

/** askDocuments runs an operation of the second module for the core, which cannot read a workbook itself. */
const askDocuments = (operation: string, input: string) =>
  documents.call(operation as Operation, JSON.parse(input)).then(
    (output) => JSON.stringify({ output }),
    ({ kind = "internal", message }: Partial<Refusal>) => JSON.stringify({ problem: { kind, message } }),
  );

/** inWorkers runs the operations in WebAssembly. Slow ones have a worker apart, so that they never hold up a move. */
export function inWorkers(): Transport {
  const core = compiled("core.wasm.pack");
  const [play, thinking] = [new Lane(core), new Lane(core)];
  return (operation, input, signal) => {
    if (operation.startsWith("document-")) return documents.call(operation, input, signal);
    if (/^(odds|game-advice|check|convert|tool)/.test(operation)) return thinking.call(operation, input, signal);
    return play.call(operation, input);
  };
}
