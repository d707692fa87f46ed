// Packs a built site into drainplan.html beside it, and gives both a content security policy.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzip } from "libdeflate";

const folder = process.argv[2];
if (!folder) throw new Error("usage: node scripts/single-file.mjs SITE");

const index = readFileSync(join(folder, "index.html"), "utf8");
const bindings = index.match(/<script id="bindings" src="(.+?)" data-module="(.+?)"><\/script>/);
if (!bindings || index.includes("Content-Security-Policy")) throw new Error(`${folder} is not fresh from scripts/page`);
const [tag, scriptFile, moduleFile] = bindings;

const script = readFileSync(join(folder, scriptFile), "utf8");
const payload = packed("packed-script", script) + packed("packed-module", readFileSync(join(folder, moduleFile)));
const single = withPolicy(index.replace(tag, ""), "'none'", hash(script)).replace("</noscript>", `$&${payload}`);
writeFileSync(join(folder, "drainplan.html"), single);
console.log(`${join(folder, "drainplan.html")}: ${Buffer.byteLength(single).toLocaleString("en")} bytes`);

// The page offers the download only where there is one.
const offering = index.replace("</head>", `<meta name="single-file" content="drainplan.html" />\n</head>`);
writeFileSync(join(folder, "index.html"), withPolicy(offering, "'self'", "'self'"));

/**
 * An element for src/boot.js to unpack. Its lines are short, since some editors cannot open long ones.
 * @param {string} id
 * @param {string | Buffer} content
 */
function packed(id, content) {
  // The same gzip as Node's own, and 4% smaller.
  const lines = Buffer.from(gzip(Buffer.from(content), 12))
    .toString("base64")
    .replace(/.{1,500}/g, "$&\n");
  return `\n<script id="${id}" type="application/gzip">\n${lines}</script>`;
}

/**
 * Allows the page's own scripts and nothing else.
 * @param {string} html
 * @param {string} connect What the page may fetch.
 * @param {string} script What it may run besides its inline scripts.
 */
function withPolicy(html, connect, script) {
  const inline = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, text]) => hash(text));
  const policy = [
    "default-src 'none'",
    `connect-src ${connect}`,
    `script-src ${script} ${inline.join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace(
    /<meta charset.*?>/,
    `$&\n<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
  );
}

/** @param {string} script */
function hash(script) {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}
