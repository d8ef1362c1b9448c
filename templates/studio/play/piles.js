// Draws one pile. Lengths are in card widths.

import { counted, h } from "../shell/dom.js";

/** @import { Pictures } from "./pictures.js" */
/** @import { Layout, Position } from "./types.js" */
/**
 * @typedef {object} Scene
 * @property {Layout} layout
 * @property {Pictures} pictures
 * @property {Position} position
 * @property {number[]} opened
 * @property {number} cardPixels
 * @typedef {{place: number, x: number, y: number, showing: string, angle?: number}} Spot
 */

const SMALLEST_WITH_PIPS = 56; // pixels
const LONGEST_COLUMN = 4.4;
const LONGEST_ROW = 5;
const LONGEST_SMALL_ROW = 1.4;
const MOST_SCATTERED = 14;
const GOLDEN_ANGLE = 2.39996;

/**
 * @param {Scene} scene
 * @param {number} slot
 * @param {string} spread
 * @param {number} [scale] For piles that matter less.
 */
export function drawPile(scene, slot, spread, scale = 1) {
  const cards = scene.position.piles[slot] ?? [];
  const name = scene.layout.piles[slot];
  const isOpened = scene.opened.includes(slot);
  if (spread === "scattered") scale = 0.7;
  if (isOpened) scale = 1;
  if (isOpened && ["squared", "scattered"].includes(spread)) spread = "fan";
  const isSmall = scene.cardPixels * scale < SMALLEST_WITH_PIPS;
  const isSeen = cards.some((card) => card !== null);
  if (!scene.pictures.haveIndices && isSeen && spread === "fan") spread = "apart";
  const flows = cards.length > 0 && (spread === "apart" || (spread === "fan" && (isSeen || isOpened)));
  const spots = flows ? inFlow(scene, slot, spread) : placed(scene, cards, spread, scale < 1, isSmall);
  const drawn = spots.map(({ place, x, y, showing, angle }, index) => {
    const card = cards[place];
    const isTop = index === spots.length - 1;
    const what = card === null ? "Face-down card" : scene.pictures.names[card];
    const size = isTop && cards.length > 1 ? `, ${counted(cards.length, "card")}` : "";
    const isTouchable = card !== null || isTop || isOpened;
    return h(isTouchable ? "button" : "span", {
      class: "card",
      tabindex: isTouchable && -1,
      "aria-label": isTouchable ? `${what}, ${name}${size}` : null,
      "data-touch": `card:${slot}:${place}`,
      "data-card": card,
      style: {
        "--x": x,
        "--y": y,
        rotate: `${angle ?? 0}deg`,
        "background-image": scene.pictures.face(card, showing, isSmall),
      },
    });
  });
  const isCounted = cards.length > spots.length || (!isSeen && cards.length > 1 && spread === "fan");
  const width = spread === "by_rank" ? rankStep(isSmall) * Math.max(...scene.layout.ranks) : extent(spots, "x");
  return h(
    "div",
    {
      class: `pile ${spread} ${flows ? "flows" : ""} ${cards.length > 2 && spread === "squared" ? "thick" : ""}`,
      "data-pile": slot,
      style: { "--scale": scale, "--wide": width, "--tall": extent(spots, "y"), "--step": rankStep(isSmall) },
    },
    drawn,
    !cards.length &&
      h("button", { class: "card space", tabindex: -1, "aria-label": `Empty: ${name}`, "data-touch": `pile:${slot}` }),
    isCounted && h("span", { class: "count", "aria-hidden": true }, cards.length),
  );
}

/** @param {Spot[]} spots @param {"x" | "y"} axis */
function extent(spots, axis) {
  return Math.max(0, ...spots.map((spot) => spot[axis]));
}

/** @param {boolean} isSmall */
function rankStep(isSmall) {
  return isSmall ? 0.47 : 0.4;
}

/** @param {Scene} scene @param {number} slot @param {string} spread @returns {Spot[]} */
function inFlow({ position }, slot, spread) {
  const places = position.orders[slot] ?? [...position.piles[slot].keys()];
  const isCovered = (/** @type {number} */ index) => spread === "fan" && index < places.length - 1;
  return places.map((place, index) => ({ place, x: 0, y: 0, showing: isCovered(index) ? "left" : "all" }));
}

/**
 * @param {Scene} scene @param {(number | null)[]} cards @param {string} spread
 * @param {boolean} isMinor @param {boolean} isSmall
 * @returns {Spot[]}
 */
function placed(scene, cards, spread, isMinor, isSmall) {
  const last = cards.length - 1;
  if (last < 0) return [];
  if (spread === "scattered") return scattered(cards.length);
  if (spread === "by_rank") {
    const spots = cards.map((card, place) => {
      return { place, x: scene.layout.ranks[card ?? 0] * rankStep(isSmall), y: 0, showing: "left" };
    });
    spots.sort((one, other) => one.x - other.x);
    spots[last].showing = "all";
    return spots;
  }
  if (!["down", "right", "left", "fan"].includes(spread)) return [{ place: last, x: 0, y: 0, showing: "all" }];
  const isDown = spread === "down";
  const seenStep = isSmall ? 0.47 : 0.35;
  const steps = cards.slice(0, -1).map((card) => (card === null ? 0.14 : seenStep));
  const length = steps.reduce((sum, step) => sum + step, 0);
  const rowLimit = isMinor ? LONGEST_SMALL_ROW : LONGEST_ROW;
  const squeeze = Math.min(1, (isDown ? LONGEST_COLUMN : rowLimit) / (length || 1));
  const covered = { down: "top", left: "right" }[spread] ?? "left";
  let along = 0;
  return cards.map((_, place) => {
    const offset = along * squeeze;
    along += steps[place] ?? 0;
    const x = spread === "left" ? length * squeeze - offset : offset;
    return { place, x: isDown ? 0 : x, y: isDown ? offset : 0, showing: place === last ? "all" : covered };
  });
}

/** A card keeps its spot as others are taken. @param {number} count @returns {Spot[]} */
function scattered(count) {
  const first = Math.max(0, count - MOST_SCATTERED);
  return Array.from({ length: count - first }, (_, index) => {
    const place = first + index;
    const far = Math.sqrt(((place * 5) % MOST_SCATTERED) / MOST_SCATTERED);
    const turn = place * GOLDEN_ANGLE;
    const [x, y] = [1.3 + 1.2 * far * Math.cos(turn), 0.4 + 0.35 * far * Math.sin(turn)];
    return { place, x, y, showing: "all", angle: ((place * 47) % 90) - 45 };
  });
}
