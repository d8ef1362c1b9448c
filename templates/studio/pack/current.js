// The pack that is being made, for this screen and for any other.

import { call } from "../transport.js";
import { openWork } from "../shell/store.js";
import { photoFiles, photosIn } from "./photos.js";

/** @import { Pack } from "./kinds.js" */
/** @import { Work } from "../shell/store.js" */
/** @typedef {{pack: Pack, pictures: string[]}} Starter */
/** @typedef {{backs: string, box: boolean, sleeves: boolean, no_rules: boolean, two_pass: boolean, copies?: string}} Printing */
/** @typedef {Work<{pack: Pack, printing: Printing, earlier: Pack[]}>} PackWork */

/** @type {Promise<Starter[]> | undefined} */
let starting;

export function starters() {
  starting ??= call("pack.starters").then(({ result }) =>
    result.starters.map((/** @type {Starter} */ each) => ({ ...each, pack: { ...each.pack, choices: {} } })),
  );
  return starting;
}

/** @returns {Promise<PackWork>} */
export async function packWork() {
  const all = await starters();
  const { pack } = all.find((starter) => starter.pack.kind === "families") ?? all[0];
  const printing = { backs: "duplex", box: false, sleeves: false, no_rules: false, two_pass: false };
  return openWork("pack", { pack, printing, earlier: /** @type {Pack[]} */ ([]) });
}

/** What a call needs to load it. */
export async function currentPack() {
  const { pack } = (await packWork()).value;
  return { request: pack, files: await photoFiles(photosIn(pack)) };
}
