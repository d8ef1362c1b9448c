// Bringing in a pack: a starter, a pasted list, a spreadsheet, photos, or a saved file.

import { call } from "../transport.js";
import { artImage } from "../shell/art.js";
import { button, chooseFiles, dialog, field, problemList, segmented, sentence } from "../shell/controls.js";
import { counted, h } from "../shell/dom.js";
import { openPrinter } from "../shell/printer.js";
import { Refusal } from "../shell/refusal.js";
import { starters } from "./current.js";
import { emptyRow, hasText, KINDS, rowsOf, USUAL_MEMBERS } from "./kinds.js";
import { eachPhoto, isPictureFile, keepPhoto, PHOTO_TYPES } from "./photos.js";

/** @import { PackWork } from "./current.js" */
/** @import { Pack, Row } from "./kinds.js" */
/** @typedef {Record<string, Blob>} Dropped By path, such as "Smith/Gran.jpg". */
/** @typedef {{paper: string | null, backs: string, copies: number, box: boolean, sleeves: boolean, no_rules: boolean}} SavedPrinting */

const SOURCE_TYPES = ".zip,.yaml,.yml,.csv,.tsv,.txt,.md,.xlsx,.xlsm,.xls,.ods";
const SAVED_CHOICES = "studio.yaml"; // Beside the pack file, in a saved .zip that has been unpacked.
const MOST_FILES = 1000;
const LARGEST_SOURCE_MEGABYTES = 280;
const MOST_EARLIER_PACKS = 12;
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/** @param {Pack} pack */
function describe(pack) {
  const { noun, list } = KINDS[pack.kind];
  return counted(rowsOf(pack).filter(hasText).length, noun, list);
}

/**
 * The pack that it replaces is put by, unless it is a starter.
 * @param {PackWork} work @param {Pack} pack @param {SavedPrinting} [saved]
 */
async function start(work, pack, saved) {
  const same = (/** @type {Pack} */ one, /** @type {Pack} */ other) => JSON.stringify(one) === JSON.stringify(other);
  const old = work.value.pack;
  const isOwn = hasText(rowsOf(old)) && !(await starters()).some((starter) => same(starter.pack, old));
  const { paper, copies, ...printing } = saved ?? {};
  const note = (await openPrinter()).adoptPaper(paper);
  work.change(
    (draft) => {
      const others = draft.earlier.filter((each) => !same(each, pack) && !same(each, old));
      draft.earlier = (isOwn ? [old, ...others] : others).slice(0, MOST_EARLIER_PACKS);
      draft.pack = structuredClone(pack);
      if (saved) Object.assign(draft.printing, printing, { copies: String(copies) });
    },
    { announce: `${isOwn ? "Your last pack is kept, under New." : "Here is your new pack."} ${note}` },
  );
}

/** @param {PackWork} work @param {() => void} onPlayingCards */
export async function chooseStarter(work, onPlayingCards) {
  /** @param {Pack} pack @param {string} title @param {string} note @param {string[]} [pictures] */
  const tile = (pack, title, note, pictures = []) => {
    const onclick = () => {
      box.close();
      return start(work, pack);
    };
    const fan = pictures.length > 0 && h("span", { class: "fan" }, pictures.map(artImage));
    return h("button", { type: "button", onclick }, fan, h("strong", {}, title), h("span", { class: "muted" }, note));
  };
  const titleOf = (/** @type {Pack} */ pack) => pack.file.title || KINDS[pack.kind].title;
  const finished = (await starters()).map(({ pack, pictures }) =>
    tile(pack, titleOf(pack), `${LANGUAGE_NAMES.of(pack.file.language)}, ${describe(pack)}`, pictures),
  );
  const blank = Object.entries(KINDS).map(([kind, { title }]) => {
    const pack = { kind, file: { language: "en" }, choices: {} };
    rowsOf(pack).push(emptyRow(pack));
    return tile(pack, title, "Empty");
  });
  const earlier = work.value.earlier.map((pack) => {
    const names = rowsOf(pack).slice(0, 3).map((row) => row[KINDS[pack.kind].name]);
    return tile(pack, titleOf(pack), `${describe(pack)}: ${names.join(", ")}`);
  });
  /** @param {string} title @param {HTMLElement[]} tiles */
  const part = (title, tiles) => (tiles.length ? [h("h3", {}, title), h("div", { class: "starters" }, tiles)] : []);
  const playingCards = () => {
    box.close();
    onPlayingCards();
  };
  const box = dialog(
    "Start a new pack",
    part("Your earlier packs", earlier),
    part("From a finished one", finished),
    part("From nothing", blank),
    h("footer", {}, button("Ordinary playing cards", playingCards, { icon: "pack" })),
  );
  box.classList.add("wide");
}

/** @param {PackWork} work */
export function askForList(work) {
  const isFamilies = Boolean(KINDS[work.value.pack.kind].members);
  const placeholder = isFamilies ? "Pets: Cat, Dog, Rabbit, Hamster\nFarm: Cow, Pig, Sheep, Hen" : "Apple\nBus\nCat";
  const text = h("textarea", { rows: 9, placeholder, autofocus: true });
  const read = async () => {
    await importText(work, text.value);
    box.close();
  };
  const label = `Type or paste ${isFamilies ? "a family" : "a word"} on each line, or cells from a spreadsheet`;
  const box = dialog("A list of words", field(label, text), h("footer", {}, button("Read the list", read, { kind: "primary" })));
}

/** @param {PackWork} work @param {string} text */
export function importText(work, text) {
  return importFiles(work, { "your list": new Blob([text]) });
}

/** @param {PackWork} work */
export async function openFiles(work) {
  const files = await chooseFiles(`${SOURCE_TYPES},${PHOTO_TYPES}`, true);
  await importFiles(work, Object.fromEntries(files.map((file) => [file.name, file])));
}

/** @param {DataTransfer} transfer @returns {Promise<Dropped>} */
export async function droppedFiles(transfer) {
  /** @type {Dropped} */
  const found = {};
  /** @param {FileSystemEntry} entry @param {string} path */
  async function walk(entry, path) {
    if (entry.name.startsWith(".") || Object.keys(found).length > MOST_FILES) return;
    if (entry.isFile) {
      found[path] = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const more = () => new Promise((done, fail) => reader.readEntries(done, fail));
    for (let some = await more(); some.length; some = await more()) {
      for (const inner of some) await walk(inner, path ? `${path}/${inner.name}` : inner.name);
    }
  }
  // A transfer can be read only until the first wait.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await walk(entry, items.length > 1 ? entry.name : "");
    else if (file) found[file.name] = file;
  }
  return found;
}

/**
 * @param {PackWork} work
 * @param {Dropped} dropped
 * @param {{kind?: string, columns?: string}} [how] Otherwise, whichever way suits.
 * @returns {Promise<void>}
 */
export async function importFiles(work, dropped, { kind, columns } = {}) {
  const names = Object.keys(dropped);
  const others = names.filter((name) => name !== SAVED_CHOICES && !isPictureFile({ name, type: dropped[name].type }));
  const sources = others.filter((name) => names.length === 1 || SOURCE_TYPES.split(",").some((end) => name.toLowerCase().endsWith(end)));
  const [source] = sources;
  if (names.length > MOST_FILES) throw Refusal.of(`The limit is ${MOST_FILES} files at a time`, "Bring them in in parts.");
  if (sources.length > 1) throw Refusal.of(`There are ${sources.length} lists here: ${sources.join(", ")}`, "Bring in one at a time.");
  if (source && dropped[source].size > LARGEST_SOURCE_MEGABYTES * 1e6) {
    throw Refusal.of(`${source} is over the limit of ${LARGEST_SOURCE_MEGABYTES} MB`, "Unpack it, and drop the folder here.");
  }
  // Python needs only a photo's name, so each is sent as its place in this list.
  const isText = (/** @type {string} */ name) => name === source || name === SAVED_CHOICES;
  const files = Object.fromEntries(names.map((name, index) => [name, isText(name) ? dropped[name] : new Blob([String(index)])]));
  const current = work.value.pack;
  const request = { source, kind: kind ?? current.kind, insist: Boolean(kind), columns, language: current.file.language ?? "en" };
  const read = await call("pack.read", request, files, { slow: source?.endsWith(".zip") });
  if (read.result.readings) return askHowToRead(read.result, (how) => importFiles(work, dropped, how));
  /** @type {Pack} */
  const pack = { choices: {}, ...read.result.pack };
  const photos = Object.entries(read.files);
  if (source?.toLowerCase().endsWith(".zip") !== true) {
    for (const photo of photos) photo[1] = dropped[names[Number(await photo[1].text())]];
  }
  const kept = await keepAll(photos);
  eachPhoto(pack, (row, key) => (row[key] = kept.get(row[key]) ?? row[key]));
  if (!hasText(rowsOf(pack))) throw Refusal.of("There is nothing here to make cards of", "Give a word on each line.");
  offer(work, pack, read.result, (other) => importFiles(work, dropped, { kind: other, columns }));
}

/**
 * @param {{question: import("../shell/refusal.js").Problem, readings: {columns: string, label: string}[]}} doubt
 * @param {(how: {kind?: string, columns?: string}) => Promise<void>} read
 */
function askHowToRead({ question, readings }, read) {
  /** @param {string} label @param {{kind?: string, columns?: string}} how */
  const choice = (label, how) =>
    button(label, () => {
      box.close();
      return read(how);
    });
  const box = dialog(
    "How should it be read?",
    h("p", {}, sentence(question)),
    readings.map(({ columns, label }) => choice(`Use ${label.trim().replace(/^for /, "")}`, { columns })),
    choice("Use it for word cards, with any translations", { kind: "words" }),
  );
}

/** Gives each photo's new name by its old one. @param {[string, Blob][]} photos */
async function keepAll(photos) {
  /** @type {Map<string, string>} */
  const kept = new Map();
  if (!photos.length) return kept;
  const bar = h("progress", { max: photos.length, value: 0, "aria-label": "Photos read" });
  const box = dialog("Reading the photos", bar, h("footer", {}, button("Stop", () => box.close())));
  try {
    for (const [name, blob] of photos) {
      if (!box.open) throw new DOMException("Stopped", "AbortError");
      kept.set(name, await keepPhoto(name, blob));
      bar.value = kept.size;
    }
  } finally {
    box.close();
  }
  return kept;
}

/**
 * Says how it was read, and asks what to do with it.
 * @param {PackWork} work
 * @param {Pack} pack
 * @param {{layout: string, warnings: import("../shell/refusal.js").Problem[], printing?: SavedPrinting}} reading
 * @param {(kind: string) => Promise<void>} readAgain
 */
function offer(work, pack, { layout, warnings, printing }, readAgain) {
  const current = work.value.pack;
  const rows = fitted(pack, current);
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    box.close();
    return action();
  };
  const add = () =>
    work.change(
      (draft) => (draft.pack.file[KINDS[current.kind].list] = [...rowsOf(draft.pack).filter(hasText), ...(rows ?? [])]),
      { announce: `Added ${describe(pack)}.` },
    );
  const names = rowsOf(pack).map((row) => row[KINDS[pack.kind].name]);
  const box = dialog(
    `Found ${describe(pack)}`,
    h("p", { class: "sample" }, names.slice(0, 30).join(", "), names.length > 30 && "…"),
    h("p", { class: "muted" }, `Read as ${layout}.`),
    !KINDS[pack.kind].members && segmented("For", [["alphabet", "An Alphabet pack"], ["words", "Word cards"]], pack.kind, (kind) => closing(() => readAgain(kind))()),
    problemList(warnings, "warning"),
    h(
      "footer",
      {},
      rows && button("Add to this pack", closing(add), { icon: "add" }),
      button("Make a new pack", closing(() => start(work, pack, printing)), { kind: "primary" }),
    ),
  );
}

/** A pack's rows as rows of the current one: words fill new families. @param {Pack} pack @param {Pack} current */
function fitted(pack, current) {
  const [hasMembers, needsMembers] = [pack, current].map((each) => Boolean(KINDS[each.kind].members));
  if (pack.kind === current.kind) return rowsOf(pack);
  if (hasMembers || !needsMembers) return null;
  const size = rowsOf(current)[0]?.members.length || USUAL_MEMBERS;
  const members = rowsOf(pack).map(({ word, picture = "", focus = "", zoom = "" }) => ({ member: word, picture, focus, zoom }));
  const first = rowsOf(current).filter(hasText).length + 1;
  return Array.from({ length: Math.ceil(members.length / size) }, (_, index) => ({
    family: `Family ${first + index}`,
    members: /** @type {Row[]} */ (members.slice(index * size, (index + 1) * size)),
  }));
}
