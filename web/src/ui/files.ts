import type { UserFile } from "../api/types";

/** The same limit as Go's, checked here so that a huge file is never read into the page. */
const maxSize = 32 << 20;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 0x8000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(binary);
}

export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
}

export async function readFile(file: File): Promise<UserFile> {
  if (file.size > maxSize)
    throw new Error(`${file.name}: The file is past the limit of 32 MB. Check that it is the right file.`);
  return { name: file.name, data: toBase64(new Uint8Array(await file.arrayBuffer())) };
}

export function textFile(name: string, text: string): UserFile {
  return { name, data: toBase64(new TextEncoder().encode(text)) };
}

/** textOf is a file's content if it is UTF-8 text, and so can be edited in the page. */
export function textOf(file: UserFile): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(file.data ?? ""));
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

export function download(file: UserFile): void {
  const link = document.createElement("a");
  const type = file.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  link.href = URL.createObjectURL(new Blob([fromBase64(file.data ?? "")], { type }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
