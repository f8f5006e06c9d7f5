import type { UserFile } from "../api/types";
import { go } from "./route";

let waiting: UserFile[] = [];

/** handOver opens a page, whose first FileDrop then takes the files as if they had been dropped on it. */
export function handOver(path: string, files: UserFile[]): void {
  waiting = files;
  go(path);
}

export function takeHandedFiles(): UserFile[] {
  return waiting.splice(0);
}
