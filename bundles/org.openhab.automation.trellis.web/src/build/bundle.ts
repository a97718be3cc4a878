// Builds the page into target/page, from where Maven copies it into the bundle.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { cookbook } from "./cookbook.ts";
import { licences } from "./licences.ts";
import { writeManual } from "./manual.ts";

const source = "src/main/page";
const outdir = "target/page";

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: `${source}/main.tsx`, out: "page" },
    { in: `${source}/styles/page.css`, out: "page" },
    { in: `${source}/index.html`, out: "index" },
    { in: `${source}/icon.svg`, out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  target: ["chrome123", "firefox120", "safari17.5"],
  format: "esm",
  bundle: true,
  minify: true,
  metafile: true,
  outdir,
});
writeFileSync(`${outdir}/licences.txt`, licences(Object.keys(metafile.inputs)));
writeManual("../../docs", outdir);
writeFileSync(`${outdir}/templates.json`, JSON.stringify(cookbook("../../examples/cookbook")));
