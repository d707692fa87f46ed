// The single file's half of single-file.mjs. `unpack` is copied into the page as text, so it uses nothing else here.

/** Every one-byte character that a script element, and a change of line endings, leave alone. */
export const DIGITS = String.fromCharCode(...Array(128).keys()).replace(/[\0\n\r\x1a<]/g, "");

/**
 * Adds the packed styles and script to the page, and returns what boot.js needs.
 * @param {string} digits
 * @param {number} length Of the packed bytes.
 */
export async function unpack(digits, length) {
  const text = document.getElementById("packed")?.textContent ?? "";
  const values = Array.from({ length: 128 }, (_, code) => digits.indexOf(String.fromCharCode(code)));
  const packed = new Uint8Array(length);
  for (let group = 0; group * 6 < length; group++) {
    let number = 0;
    for (let place = 6; place >= 0; place--) number = number * digits.length + values[text.charCodeAt(group * 7 + place)];
    for (let place = 0; place < 6; place++, number = Math.floor(number / 256)) packed[group * 6 + place] = number % 256;
  }

  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const bytes = new Uint8Array(await new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer());
  const end = bytes.indexOf(10);
  /** @type {{ script: string, style: string }} */
  const { script, style } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: style }),
    Object.assign(document.createElement("script"), { textContent: script }),
  );
  return { script, bytes: bytes.subarray(end + 1) };
}
