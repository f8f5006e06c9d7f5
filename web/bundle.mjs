import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

export const options = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16"],
  loader: { ".woff2": "dataurl", ".svg": "dataurl" },
  logLevel: "warning",
};

/** Writes the page, with the given entry point, into a fresh folder. */
export async function bundle(entry, folder) {
  await rm(folder, { recursive: true, force: true });
  await cp("public", folder, { recursive: true });
  await build({ ...options, entryPoints: { app: entry, theme: "src/ui/first-theme.ts" }, outdir: folder });

  const licences = [];
  for (const name of ["preact", "idb", "uqr", "@fontsource/cinzel"]) {
    licences.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
  }
  await writeFile(`${folder}/licences.txt`, licences.join("\n\n").replaceAll("\r\n", "\n"));
}
