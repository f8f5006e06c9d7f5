import { fromBase64, textFile, toBase64 } from "./files";

// A packed value starts with the version of this format. In the second, a file may have its text in place of its data.
const version = "1.";
const textFiles = "2.";
const maxUnpacked = 4 << 20;

/** pack squeezes a value into text that can stand in a link. */
export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return version + toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function asFile(_key: string, value: unknown): unknown {
  const { name, text } = (value ?? {}) as { name?: unknown; text?: unknown };
  return typeof name === "string" && typeof text === "string" ? textFile(name, text) : value;
}

/** unpack reverses pack. Go checks the value, as it would anything typed. */
export async function unpack<T>(packed: string): Promise<T> {
  if (!packed.startsWith(version) && !packed.startsWith(textFiles))
    throw new Error("This link was made by a newer perils. Update perils to open it.");
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      size > maxUnpacked ? out.error() : out.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64(packed.slice(version.length).replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    return JSON.parse(await new Response(stream).text(), packed.startsWith(textFiles) ? asFile : undefined) as T;
  } catch {
    throw new Error("This link is cut short or damaged. Ask for it again, and copy all of it.");
  }
}
