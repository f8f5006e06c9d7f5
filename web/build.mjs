// Builds the page into dist, which is committed and embedded in the binary. Package site makes the offline app from it.
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await cp("public", "dist", { recursive: true });
await build({
  entryPoints: {
    app: "src/main.ts",
    worker: "src/workers/engine.ts",
    sw: "src/workers/service.ts",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: ["es2022", "safari16"],
  loader: { ".woff2": "dataurl" },
  logLevel: "warning",
});
await build({ entryPoints: { theme: "src/ui/first.ts" }, outdir: "dist", minify: true, target: "es2015" });

const licences = [];
for (const name of ["preact", "idb", "uqr", "@fontsource/cinzel"]) {
  licences.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
}
await writeFile("dist/licences.txt", licences.join("\n\n").replaceAll("\r\n", "\n"));
