// Builds the served page into dist, which is committed and embedded in the binary.
import { bundle } from "./bundle.mjs";

await bundle("src/served.ts", "dist");
