// Rebuilds the browser client's vendor/ folder from the versions in package.json: `npm run vendor`.
import { copyFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const VENDOR = "client/demon_client/web/vendor";

// Each bundle's entry is also its type declaration, so the two cannot differ.
const BUNDLES = {
  preact: `export { render } from "preact";
export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { html } from "htm/preact";
`,
  msgpack: `export { decode, encode } from "@msgpack/msgpack";
`,
  fluent: `export { FluentBundle, FluentResource, FluentType } from "@fluent/bundle";
`,
};

const COPIES = {
  "preact.LICENSE.txt": "preact/LICENSE",
  "htm.LICENSE.txt": "htm/LICENSE",
  "msgpack.LICENSE.txt": "@msgpack/msgpack/LICENSE",
  // Mozilla's package names the Apache licence 2.0, but has no copy of its own.
  "fluent.LICENSE.txt": "typescript/LICENSE",
  "figtree.LICENSE.txt": "@fontsource-variable/figtree/LICENSE",
  "figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  "fraunces.LICENSE.txt": "@fontsource/fraunces/LICENSE",
  "fraunces.woff2": "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
};

for (const [name, contents] of Object.entries(BUNDLES)) {
  writeFileSync(`${VENDOR}/${name}.d.ts`, contents);
  buildSync({
    stdin: { contents, resolveDir: "." },
    outfile: `${VENDOR}/${name}.js`,
    bundle: true,
    minify: true,
    format: "esm",
    target: "safari15",
  });
}
for (const [name, source] of Object.entries(COPIES)) {
  copyFileSync(`node_modules/${source}`, `${VENDOR}/${name}`);
}
