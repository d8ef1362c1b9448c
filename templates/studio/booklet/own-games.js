// A person's own rule files, as games for a booklet.

import { openWritten, unusedName } from "../rules/current.js";
import { call } from "../transport.js";

/** @import { RuleFile } from "../rules/current.js" */

/** It passes every filter. One with a slip in it has no title yet. @param {RuleFile} file @returns {Promise<import("./games.js").Game>} */
export async function ownGame({ name, text }) {
  const file = { name, text };
  const title = await call("play.about", { game: file }).then(({ result }) => result.title, () => name);
  const about = { chapter: "Your own games", about: `${name}, from Write rules.`, emblem: null, players_text: "", time_text: "" };
  return { ...about, id: name, title, players: [], age: 0, minutes: 0, file };
}

/** Keeps a game from a saved booklet, and never over another. Gives its id. @param {RuleFile} file */
export async function adopt({ name, text }) {
  const written = await openWritten();
  const same = written.value.files.find((file) => file.text === text);
  if (same) return same.name;
  const free = unusedName(name, written.value.files);
  written.change((draft) => draft.files.push({ name: free, text }));
  return free;
}
