// Choosing a game, and who plays it.

import { packWork } from "../pack/current.js";
import { ownGames } from "../rules/current.js";
import { artImage } from "../shell/art.js";
import { button, dialog, field, segmented, select } from "../shell/controls.js";
import { fill, h, refill } from "../shell/dom.js";
import { Refusal } from "../shell/refusal.js";
import { call } from "../transport.js";

/** @import { About, RuleFile, Setup } from "./types.js" */
/** @typedef {{title: string, games: (About & {file?: RuleFile, served?: number[]})[]}} Chapter */
/** @typedef {Record<string, number[]>} Tables */
/** @typedef {Parameters<typeof select>[1]} Options */

const MOST_DEALS = 1_000_000;

export function newSeed() {
  return 1 + Math.floor(Math.random() * (MOST_DEALS - 1));
}

/** @type {Promise<Chapter[]> | undefined} */
let shipped;

export async function shippedChapters() {
  shipped ??= call("play.games").then(({ result }) => result.chapters);
  return shipped.catch((error) => {
    shipped = undefined;
    throw error;
  });
}

/** A file with slips in it cannot be played, and is left out. @returns {Promise<Chapter>} */
async function ownChapter() {
  const asked = (await ownGames()).map(async (file) => ({ ...(await call("play.about", { game: file })).result, file }));
  const answers = await Promise.allSettled(asked);
  return { title: "Your own games", games: answers.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])) };
}

/**
 * For each game, the numbers of players that the user's pack serves, by variation. A pack with slips serves none.
 * @param {(string | RuleFile)[]} games @returns {Promise<Tables[]>}
 */
async function tablesOfOwnPack(games) {
  const pack = (await packWork()).value.pack;
  try {
    return (await call("play.pack_tables", { pack, games })).result.tables;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return games.map(() => ({}));
  }
}

/** @param {About} game */
function takesOwnPacks(game) {
  return game.packs.some(([kind]) => ["alphabet", "families"].includes(kind));
}

/** Only the games that the user's pack can play, each with only its numbers of players. @param {Chapter[]} chapters */
async function forOwnPack(chapters) {
  const games = chapters.flatMap((chapter) => chapter.games).filter(takesOwnPacks);
  const tables = await tablesOfOwnPack(games.map((game) => game.file ?? game.id));
  /** @param {Chapter["games"][number]} game */
  const narrowed = (game) => {
    const served = Object.values(tables[games.indexOf(game)] ?? {}).flat();
    return served.length ? [{ ...game, served: game.players.filter((count) => served.includes(count)) }] : [];
  };
  return chapters.map((chapter) => ({ ...chapter, games: chapter.games.flatMap(narrowed) }));
}

/**
 * @param {HTMLElement} root
 * @param {(setup: Setup) => void} start
 * @param {{onlyOwnPack: boolean, resume?: () => void}} options
 */
export async function showLobby(root, start, { onlyOwnPack, resume }) {
  const all = (await Promise.all([ownChapter(), shippedChapters()])).flat();
  const chapters = onlyOwnPack ? await forOwnPack(all) : all;
  const list = h("div", { class: "stack" });
  const search = h("input", { type: "search", oninput: () => draw() });
  let players = "";
  /** @param {About} game */
  const fits = (game) => {
    const names = [game.title, ...game.also_called].join(" ").toLowerCase();
    const seats = !players || (players === "1") === game.players.includes(1);
    return seats && names.includes(search.value.trim().toLowerCase());
  };
  /** @param {Chapter["games"][number]} game */
  const tile = (game) => {
    const onclick = () => askSetup(game, { game: game.file ?? game.id, kind: onlyOwnPack ? "mine" : null }, start);
    const facts = `${playersInWords(game.served ?? game.players)} · age ${game.age}+`;
    const words = h("span", {}, h("strong", {}, game.title), h("small", {}, facts), h("span", {}, game.expect));
    return h("button", { type: "button", class: "tile", onclick }, emblem(game), words);
  };
  const draw = () => {
    const shown = chapters.filter((chapter) => chapter.games.some(fits));
    const sections = shown.map(({ title, games }) => {
      return h("section", {}, h("h3", {}, title), h("div", { class: "tiles" }, games.filter(fits).map(tile)));
    });
    const nothing = onlyOwnPack && !search.value ? "No game can use your pack as it is. Add more cards, or mend any problems, under “Make a pack”." : "No game fits.";
    fill(list, sections.length ? sections : h("p", { class: "muted" }, nothing));
  };
  const who = segmented("Players", [["", "Any"], ["1", "Just me"], ["2", "Several"]], players, (value) => {
    players = value;
    draw();
  });
  const heading = h("h2", {}, onlyOwnPack ? "Games for your pack" : "What shall we play?");
  const back = resume && button("Back to your game", resume, { icon: "play", kind: "primary" });
  fill(root, h("div", { class: "lobby-bar" }, heading, field("Find a game", search), who, back), list);
  draw();
}

/** @param {About} game */
function emblem({ emblem: picture, title }) {
  if (!picture) return h("span", { class: "emblem", "aria-hidden": true }, [...title][0]);
  return h("span", { class: "emblem" }, artImage(picture));
}

/** @param {number[]} counts */
function playersInWords(counts) {
  const [first, last] = [counts[0], counts[counts.length - 1]];
  if (counts.length === 1) return first === 1 ? "1 player" : `${first} players`;
  return last - first + 1 === counts.length ? `${first} to ${last} players` : `${counts.join(", ")} players`;
}

/** @param {About} about @param {Partial<Setup> & Pick<Setup, "game">} given @param {(setup: Setup) => void} start */
export async function askSetup(about, given, start) {
  const [ownTables] = takesOwnPacks(about) ? await tablesOfOwnPack([given.game]) : [{}];
  /** @type {Setup & {players: number}} */
  const setup = { ...given, players: given.players ?? about.usual_players, people: given.people || 1, seed: 0, computer: null };
  const seed = h("input", { type: "number", min: 0, step: 1, max: 1e15, placeholder: "Any" });
  const choices = h("div", { class: "stack" });
  /** @type {Options} */
  const packs = about.packs.map(([kind, title]) => [kind, title.charAt(0).toUpperCase() + title.slice(1)]);
  if (Object.keys(ownTables).length) packs.push(["mine", "The pack that I made"]);
  else if (setup.kind === "mine") setup.kind = null;

  /** The cards decide the variations, those the number of players, and that the people. @param {Partial<Setup>} change */
  const draw = (change) => {
    Object.assign(setup, change);
    const isOwn = setup.kind === "mine";
    /** @type {Options} */
    const all = [["", "The usual game"], ...about.variants];
    const variants = all.filter(([id]) => !isOwn || id in ownTables);
    if (!variants.some(([id]) => id === (setup.variant ?? ""))) setup.variant = variants[0][0] || null;
    const counts = isOwn ? ownTables[setup.variant ?? ""] : about.players;
    setup.players = counts.findLast((count) => count <= setup.players) ?? counts[0];
    setup.people = Math.min(setup.people, setup.players);
    /** @type {Options} */
    const tables = counts.map((count) => [String(count), String(count)]);
    refill(
      choices,
      counts.length > 1 && segmented("Players at the table", tables, String(setup.players), (value) => draw({ players: Number(value) })),
      setup.players > 1 && select("Who is playing?", whoPlays(setup.players), String(setup.people), (value) => draw({ people: Number(value) })),
      all.length > 1 && select("Variation", variants, setup.variant ?? "", (value) => draw({ variant: value || null })),
      packs.length > 1 && select("Cards", packs, setup.kind ?? packs[0][0], (kind) => draw({ kind })),
    );
    choices.hidden = !choices.hasChildNodes();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    box.close();
    start({ ...setup, seed: seed.value ? Number(seed.value) : newSeed() });
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    h("p", {}, about.expect),
    choices,
    field("Deal number, to play the same deal as somebody else", seed),
    h("button", { class: "button primary", autofocus: true }, "Deal"),
  );
  draw({});
  const box = dialog(about.title, form);
}

/** @param {number} players @returns {Options} */
function whoPlays(players) {
  return Array.from({ length: players }, (_, index) => {
    const count = index + 1;
    const rest = count < players ? ", and the computer" : "";
    return [String(count), count === 1 ? "Just me, against the computer" : `${count} of us on this device${rest}`];
  });
}
