/** @jsxImportSource preact */

import { render } from "preact-render-to-string";
import type { Plugin } from "vite";
import { NAME } from "../src/name.ts";
import { readers } from "./core.ts";
import { Guide, GuideLinks, guideFile } from "./Guide.tsx";

/** In a `<meta>`, so that the site needs no special headers. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Writes what can be read without JavaScript, and gives every page its content security policy. */
export function plainPages(): Plugin {
  const all = readers();
  const languages = all.map(({ labels }) => labels);
  const policy = <meta http-equiv="Content-Security-Policy" content={POLICY} />;
  const withoutScript = (
    <noscript>
      <main class="notice">
        <h1>{NAME}</h1>
        <p>{languages[0]?.needsScript}</p>
        <GuideLinks languages={languages} />
      </main>
    </noscript>
  );
  return {
    name: "plain-pages",
    apply: "build",
    enforce: "post",
    transformIndexHtml: (html) =>
      html
        .replace("<title>", `${render(policy)}<title>`)
        .replace("<body>", `<body>${render(withoutScript)}`),
    generateBundle(_, bundle) {
      const asset = (ending: string): string | undefined =>
        Object.keys(bundle).find((name) => name.endsWith(ending));
      for (const reader of all) {
        const { labels } = reader;
        const page = (
          <html lang={labels.language}>
            <head>
              <meta charset="utf-8" />
              {policy}
              <meta name="viewport" content="width=device-width, initial-scale=1" />
              <title>{`${labels.guide} – ${NAME}`}</title>
              <link rel="icon" href={asset(".svg")} />
              <link rel="stylesheet" href={asset(".css")} />
            </head>
            <body>
              <Guide reader={reader} others={languages.filter((other) => other !== labels)} />
            </body>
          </html>
        );
        const source = `<!doctype html>${render(page)}`;
        this.emitFile({ type: "asset", fileName: guideFile(labels), source });
      }
    },
  };
}
