// Bytes that are packed into text, for a link and for the engine inside the page.
/* global CompressionStream, DecompressionStream */

/** @param {Blob} content */
export async function pack(content) {
  const packed = new Response(content.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/**
 * @param {string} text base64 of gzip, in either alphabet
 * @param {number} most bytes that it may unpack to
 */
export async function unpack(text, most = Infinity) {
  const binary = atob(text.replace(/-/g, "+").replace(/_/g, "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0, next; !(next = await reader.read()).done; parts.push(next.value))
    if ((size += next.value.length) > most) throw new Error("it is too large");
  return new Blob(parts);
}
