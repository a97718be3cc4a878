import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** These pages are about the code, and stay in the repository. */
const FOR_DEVELOPERS = ["architecture.md", "performance.md", "testing.md"];

/** Writes each page of the manual as `manual-NAME.html`, with its drawings. */
export function writeManual(docs: string, outdir: string) {
  const pages = readdirSync(docs).filter((file) => file.endsWith(".md") && !FOR_DEVELOPERS.includes(file));
  const served = (link: string) => `manual-${link.replace(".md", ".html")}`;
  const markdown = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const target = pages.includes(href.replace(/#.*/, "")) ? served(href) : /^(#|https:)/.test(href) && href;
        return target ? `<a href="${target}">${text}</a>` : text;
      },
      // Screenshots are left out: the reader has the page itself at hand.
      image({ href, text }) {
        if (!href.endsWith(".svg")) {
          return "";
        }
        copyFileSync(join(docs, href), join(outdir, served(basename(href))));
        return `<img src="${served(basename(href))}" alt="${text}">`;
      },
    },
  });
  for (const page of pages) {
    const text = readFileSync(join(docs, page), "utf8");
    const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)?.[1]} · Trellis</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="page.css">
<body class="manual">
${markdown.parse(text)}</body>
</html>
`;
    writeFileSync(join(outdir, served(page)), html);
  }
}
