// The single file's half of single-file.mjs. These functions are copied into the page as text, so they use nothing outside.

/** What a script element, or a change of line endings, does not leave alone. */
export const UNSAFE = [..."\0\n\r\x1a<"].map((letter) => letter.charCodeAt(0));

/**
 * Walks WebAssembly code, and names for each byte the stream that it belongs in: opcodes, callees, constants, locals or offsets.
 * Apart, they compress better. A wrong guess at an opcode costs a little room, and is made alike in both directions.
 * @param {number} length
 * @param {(stream: number) => number} move Takes the next byte, and returns it.
 */
export function route(length, move) {
  const operands = Array.from({ length: 256 }, (_, opcode) => {
    if (opcode >= 0x28 && opcode <= 0x3e) return [0, 4];
    if (opcode >= 0x20 && opcode <= 0x22) return [3];
    if ([0x02, 0x03, 0x04, 0x0c, 0x0d, 0x23, 0x24, 0x42].includes(opcode)) return [0];
    return opcode === 0x10 ? [1] : opcode === 0x41 ? [2] : [];
  });
  while (length-- > 0) {
    for (const stream of operands[move(0)]) while (length-- > 0 && move(stream) > 127);
  }
}

/**
 * Adds the packed styles and script to the page, and returns what boot.js needs.
 * @param {number[]} unsafe
 * @param {typeof route} route
 * @param {number} length Of the packed bytes.
 */
export async function unpack(unsafe, route, length) {
  const text = document.getElementById("packed")?.textContent ?? "";
  const packed = new Uint8Array(length);
  for (let at = 0, written = 0, bits = 0, held = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    bits = code < 128 ? (bits << 7) | code : (bits << 14) | (unsafe[(code >> 7) - 2] << 7) | (code & 127);
    for (held += code < 128 ? 7 : 14; held >= 8;) packed[written++] = bits >> (held -= 8);
  }

  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const all = new Uint8Array(await new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer());
  const end = all.indexOf(10);
  /** @type {{ script: string, style: string, starts: number[], length: number }} */
  const { script, style, starts, length: codeLength } = JSON.parse(new TextDecoder().decode(all.subarray(0, end)));
  const apart = all.subarray(end + 1);
  const bytes = apart.slice();
  let next = starts[0];
  route(codeLength, (stream) => (bytes[next++] = apart[starts[stream]++]));
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: style }),
    Object.assign(document.createElement("script"), { textContent: script }),
  );
  return { script, bytes };
}
