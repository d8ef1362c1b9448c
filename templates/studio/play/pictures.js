// The faces of the pack in play.

import { currentPack } from "../pack/current.js";
import { call } from "../transport.js";

/** @import { Setup } from "./types.js" */

export class Pictures {
  /** @type {Map<string, HTMLImageElement>} Made when first needed, as each SVG is costly. Holding one keeps it decoded. */
  #images = new Map();
  #files;

  /**
   * @param {{names: string[], twins: number[], pack: object | null, digest: string}} about
   * @param {Record<string, Blob>} files
   */
  constructor({ names, twins, pack, digest }, files) {
    this.names = names;
    this.twins = twins;
    this.pack = pack;
    this.digest = digest;
    this.haveIndices = "0.top.svg" in files;
    this.#files = files;
  }

  /**
   * As a CSS image.
   * @param {number | null} card
   * @param {string} [showing] The part that is not covered.
   * @param {boolean} [isSmall]
   */
  face(card, showing = "all", isSmall = false) {
    const first = card === null ? null : this.twins[card];
    const wanted = [`${first}.${isSmall ? "large-" : ""}${showing}.svg`, `${first}.all.svg`, `${first}.all.png`, "back.png"];
    const file = wanted.find((name) => name in this.#files) ?? "back.svg";
    if (!this.#images.has(file)) {
      const blob = new Blob([this.#files[file]], { type: file.endsWith(".svg") ? "image/svg+xml" : "image/png" });
      this.#images.set(file, Object.assign(new Image(), { src: URL.createObjectURL(blob) }));
    }
    return `url("${this.#images.get(file)?.src}")`;
  }

  free() {
    for (const image of this.#images.values()) URL.revokeObjectURL(image.src);
  }
}

/** @type {Pictures | undefined} */
let latest;

/** @param {Setup} setup */
export async function picturesFor({ game, variant, kind }) {
  const own = kind === "mine" ? await currentPack() : null;
  const held = latest;
  const request = { game, variant, kind: own ? null : kind, pack: own?.request, held: held?.digest };
  const { result, files } = await call("play.cards", request, own?.files);
  if (held && held.digest === result.digest) return held;
  latest?.free();
  latest = new Pictures(result, files);
  return latest;
}
