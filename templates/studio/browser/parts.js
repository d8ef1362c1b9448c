// The large parts of the site, which lie beside the page or within it.

import { h } from "../shell/dom.js";
import { Refusal } from "../shell/refusal.js";

/** @typedef {Record<string, Blob>} Parts */

const GZIPPED = ["worker", "runtime"]; // The worker unpacks the others.
const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

/** How much has arrived. */
export const arrived = h("progress", { "aria-label": "Fetching the studio" });

/**
 * Afterwards the page may not even ask its own host for anything. A policy can be added but never lifted, and the
 * workers inherit it.
 * @returns {Promise<Parts>}
 */
export async function fetchParts() {
  await new Promise((done) => addEventListener("DOMContentLoaded", done));
  const listed = [...document.scripts].filter((script) => script.dataset.part);
  arrived.max = listed.reduce((sum, script) => sum + Number(script.dataset.size), 0);
  try {
    return Object.fromEntries(await Promise.all(listed.map(async (script) => [script.dataset.part, await unpack(script)])));
  } catch {
    const hint = location.protocol === "file:" ? "From a disk, open cardprint-studio.html." : "Check the connection, and reload the page.";
    throw Refusal.of("The studio did not arrive whole.", hint);
  } finally {
    document.head.append(h("meta", { "http-equiv": "Content-Security-Policy", content: "connect-src 'none'" }));
  }
}

/** @param {HTMLScriptElement} script */
async function unpack(script) {
  script.remove();
  const { part, file, size } = script.dataset;
  const { body } = file ? await fetch(file) : new Response(fromBase85(script.text, Number(size)));
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      count += chunk.length;
      arrived.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const packed = body?.pipeThrough(counter);
  const blob = await new Response(GZIPPED.includes(String(part)) ? packed?.pipeThrough(new DecompressionStream("gzip")) : packed).blob();
  if (count !== Number(size)) throw new RangeError(`${part} has the wrong size`);
  return blob;
}

/** Five digits make four bytes. @param {string} text @param {number} size */
function fromBase85(text, size) {
  const values = new Uint8Array(128);
  [...BASE85].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const digits = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let from = 0, to = 0; from < digits.length; from += 5, to += 4) {
    let number = 0;
    for (let at = from; at < from + 5; at++) number = number * 85 + values[digits[at]];
    bytes.setUint32(to, number);
  }
  return new Uint8Array(bytes.buffer, 0, size);
}
