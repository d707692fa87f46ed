// Packs a built site into drainplan.html beside it, and gives both a content security policy.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { UNSAFE, route, unpack } from "./unpack.mjs";

const folder = process.argv[2];
if (!folder) throw new Error("usage: node scripts/single-file.mjs SITE");

const index = readFileSync(join(folder, "index.html"), "utf8");
const bindings = index.match(/<script id="bindings" src="(.+?)" data-module="(.+?)"><\/script>/);
if (!bindings || index.includes("Content-Security-Policy")) throw new Error(`${folder} is not fresh from scripts/page`);
const [tag, scriptFile, moduleFile] = bindings;

const single = singleFile(
  readFileSync(join(folder, scriptFile), "utf8").replace(/^ +/gm, ""),
  readFileSync(join(folder, moduleFile)),
);
writeFileSync(join(folder, "drainplan.html"), single);
console.log(`${join(folder, "drainplan.html")}: ${Buffer.byteLength(single).toLocaleString("en")} bytes`);

// The page offers the download only where there is one.
const offering = index.replace("</head>", `<meta name="single-file" content="drainplan.html" />\n</head>`);
writeFileSync(join(folder, "index.html"), withPolicy(offering, "'self'", "'self'"));

/**
 * xz, because gzip and base64, which the browser could undo by itself, make the file half as large again.
 * @param {string} script
 * @param {Buffer} module
 */
function singleFile(script, module) {
  const sheets = /\s*<style>(.*?)<\/style>/gs;
  const style = [...index.matchAll(sheets)].map(([, text]) => text).join("");
  const { apart, ...streams } = inStreams(module);
  const packed = xz(Buffer.concat([Buffer.from(`${JSON.stringify({ script, style, ...streams })}\n`), apart]));
  const decoder = readFileSync(
    createRequire(import.meta.url).resolve("xz-decompress/dist/package/xz-decompress.min.js"),
    "utf8",
  );
  const start = `<script>${decoder}\n;var unpacked = (${unpack})([${UNSAFE}], ${route}, ${packed.length});</script>`;
  const html = withPolicy(
    index
      .replace(sheets, "")
      .replace(tag, "")
      .replace("</noscript>", () => `</noscript>\n${start}`),
    "'none'",
    hash(script),
  );
  return html.replace(
    "</noscript>",
    () => `</noscript>\n<script id="packed" type="application/x-xz">${toText(packed)}</script>`,
  );
}

/** The module with its code section sorted into streams, where each starts, and their whole length. @param {Buffer} module */
function inStreams(module) {
  const CODE_SECTION = 10;
  let [start, length] = [8, 0];
  for (let section = 0; section !== CODE_SECTION;) {
    start += length;
    [section, length] = [module[start++], 0];
    for (let shift = 0, more = true; more; shift += 7) {
      length |= (module[start] & 127) << shift;
      more = module[start++] > 127;
    }
  }
  const streams = /** @type {number[][]} */ ([[], [], [], [], []]);
  let next = start;
  route(length, (stream) => {
    streams[stream].push(module[next]);
    return module[next++];
  });
  const starts = streams.map((_, count) => streams.slice(0, count).reduce((sum, stream) => sum + stream.length, start));
  return {
    apart: Buffer.concat([module.subarray(0, start), ...streams.map((it) => Buffer.from(it)), module.subarray(next)]),
    starts,
    length,
  };
}

/** Node has no xz, and Python does. Its settings are those that suit WebAssembly best. @param {Buffer} input */
function xz(input) {
  const filter =
    "dict(id=lzma.FILTER_LZMA2, preset=9 | lzma.PRESET_EXTREME, dict_size=8 << 20, lc=2, pb=0, mf=lzma.MF_BT3, depth=1000)";
  const program = `import lzma, sys; sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), filters=[${filter}]))`;
  return execFileSync("python3", ["-c", program], { input, maxBuffer: Infinity });
}

/** Seven bits to a byte of UTF-8. Seven that are unsafe join the next seven in a two-byte letter. @param {Buffer} bytes */
function toText(bytes) {
  let bit = 0;
  const take = () => {
    const pair = ((bytes[bit >> 3] ?? 0) << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    bit += 7;
    return (pair >> (9 - ((bit - 7) & 7))) & 127;
  };
  let text = "";
  while (bit < bytes.length * 8) {
    const seven = take();
    text += String.fromCharCode(UNSAFE.includes(seven) ? ((UNSAFE.indexOf(seven) + 2) << 7) | take() : seven);
  }
  return text;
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
