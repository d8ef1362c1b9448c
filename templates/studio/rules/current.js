// The user's own rule files, for every screen that uses them.

import { openWork } from "../shell/store.js";

/** @typedef {{name: string, text: string}} RuleFile */
/** @typedef {{files: RuleFile[], chosen: number, view: string}} Written */

export function openWritten() {
  /** @type {Written} */
  const initial = { files: [], chosen: 0, view: "words" };
  return openWork("rules", initial);
}

export async function ownGames() {
  return (await openWritten()).value.files;
}

/** The one that is being written. @returns {Promise<RuleFile | undefined>} */
export async function currentGame() {
  const { files, chosen } = (await openWritten()).value;
  return files[chosen];
}

/** The name, with a number if another file has it. @param {string} name @param {RuleFile[]} files */
export function unusedName(name, files) {
  let unused = name;
  for (let copy = 2; files.some((file) => file.name === unused); copy += 1) unused = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return unused;
}
