import type { Input, UserFile } from "../api/types";
import type { Catalogue } from "../convert/draft";
import { readSetting, settingsUnder, writeSetting } from "../ui/settings";
import { keepIfReadable } from "./items";

const done = "library/moved-in";

/** moveIn copies into the library, once, the files that this browser's tools and converter were left holding. */
export async function moveIn(): Promise<void> {
  if (readSetting(done, false)) return;
  const catalogue = readSetting<Catalogue | null>("convert-catalogue", null);
  const files: UserFile[] = [
    ...settingsUnder<Input>("tool/").flatMap((input) => Object.values(input.files ?? {})),
    ...(catalogue ? [catalogue.file, ...catalogue.data] : []),
  ];
  for (const file of files) await keepIfReadable({ file });
  if (files.length > 0) writeSetting(done, true);
}
