// Packs a built site into drainplan.html beside it, and gives both a content security policy.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const folder = process.argv[2];
if (!folder) throw new Error("usage: node scripts/single-file.mjs SITE");

const index = readFileSync(join(folder, "index.html"), "utf8");
const bindings = index.match(/<script id="bindings" src="(.+?)" data-module="(.+?)"><\/script>/);
if (!bindings || index.includes("Content-Security-Policy")) throw new Error(`${folder} is not fresh from scripts/page`);
const [tag, scriptFile, moduleFile] = bindings;

const script = readFileSync(join(folder, scriptFile), "utf8");
const module = gzipSync(readFileSync(join(folder, moduleFile)), { level: 9 }).toString("base64");
const inlined = `<script id="bindings">${script}</script>\n<script id="module" type="application/gzip">${module}</script>`;
const single = withPolicy(index.replace(tag, () => inlined), "'none'");
writeFileSync(join(folder, "drainplan.html"), single);

// The page offers the download only where there is one.
const offering = index.replace("</head>", `<meta name="single-file" content="drainplan.html" />\n</head>`);
writeFileSync(join(folder, "index.html"), withPolicy(offering, "'self'"));
console.log(`${join(folder, "drainplan.html")}: ${(Buffer.byteLength(single) / 1e6).toFixed(2)} MB`);

/**
 * Allows the page's own inline scripts and nothing else.
 * @param {string} html
 * @param {"'none'" | "'self'"} own Where the page may load its script and module from.
 */
function withPolicy(html, own) {
  const scripts = [...html.matchAll(/<script(?: id="bindings")?>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, text]) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  const policy = [
    "default-src 'none'",
    `connect-src ${own}`,
    `script-src ${[...(own === "'self'" ? [own] : []), ...hashes].join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace(/<meta charset.*?>/, `$&\n<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`);
}
