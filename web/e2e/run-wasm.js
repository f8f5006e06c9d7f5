// Runs the requests on standard input through the core module in the given folder, and prints the replies.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";

const read = (name) => readFileSync(join(process.argv[2], name));
runInThisContext(read("wasm_exec.js").toString());
const go = new globalThis.Go();
go.run((await WebAssembly.instantiate(gunzipSync(read("core.wasm.pack")), go.importObject)).instance);

const replies = [];
for (const { name, input } of await json(process.stdin)) {
  replies.push(await new Promise((done) => globalThis.perilsCall(name, JSON.stringify(input), done)));
}
process.stdout.write(JSON.stringify(replies), () => process.exit());
