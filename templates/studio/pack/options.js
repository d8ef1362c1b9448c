// How the pack looks, and how it is printed.

import { button, checkbox, chooseFiles, segmented, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { BACKS, INKS, SIZES } from "../shell/printer.js";
import { hasFacts, KINDS, rowsOf } from "./kinds.js";
import { keepPhoto, PHOTO_TYPES } from "./photos.js";
import { pickColour } from "./picker.js";

/** @import { PackWork, Printing } from "./current.js" */
/** @import { Options } from "../shell/controls.js" */

/** @type {Options} */
const LANGUAGES = [
  ["en", "English"],
  ["fr", "French"],
  ["de", "German"],
  ["es", "Spanish"],
  ["el", "Greek"],
  ["ru", "Russian"],
  ["pl", "Polish"],
];

/** @type {Options} */
const SETS = ["1", "2", "3", "4", "5", "6", "7", "8"].map((count) => [count, count === "1" ? "One" : `${count}, told apart by their backs`]);

/** A file may hold a value that the page does not offer. @param {Options} options @param {string} value @returns {Options} */
function including(options, value) {
  return options.some(([each]) => each === value) ? options : [...options, [value, value]];
}

/** @param {PackWork} work @param {string} key @param {string} value */
function choose(work, key, value) {
  work.change((draft) => (draft.pack.choices[key] = value));
}

/** @param {PackWork} work */
export function cardControls(work) {
  const { pack } = work.value;
  /** @param {import("./kinds.js").Choice} choice */
  const chooser = ({ label, key, options, isInFile }) => {
    const chosen = (isInFile ? pack.file : pack.choices)[key] || options[0][0];
    return select(label, including(options, chosen), chosen, (value) =>
      work.change((draft) => ((isInFile ? draft.pack.file : draft.pack.choices)[key] = value)),
    );
  };
  /** @param {boolean} isWanted */
  const showFacts = (isWanted) =>
    work.change(
      (draft) => {
        for (const member of rowsOf(draft.pack).flatMap((row) => row.members)) {
          if (isWanted) member.fact = "";
          else delete member.fact;
        }
      },
      { announce: isWanted ? undefined : "The facts are removed." },
    );
  return [
    h("h3", {}, "The cards"),
    ...KINDS[pack.kind].choices.map(chooser),
    pack.kind === "families" && checkbox("A fact on each card", hasFacts(pack), showFacts),
    pack.kind === "words" && switchFor(work, "Answers on the backs", "answer_on_back"),
    segmented("Ink", INKS, pack.choices.ink || "colour", (ink) => choose(work, "ink", ink)),
    h(
      "div",
      { class: "fields" },
      chooser({ label: "Card size", key: "size", options: SIZES }),
      chooser({ label: "Language", key: "language", options: LANGUAGES, isInFile: true }),
    ),
  ];
}

/** @param {PackWork} work @param {string} label @param {string} key */
function switchFor(work, label, key) {
  return checkbox(label, Boolean(work.value.pack.choices[key]), (isOn) => choose(work, key, isOn ? "yes" : ""));
}

/** @param {PackWork} work @param {import("./cards.js").LiveCards} cards */
export function backControls(work, cards) {
  const { choices } = work.value.pack;
  if (choices.answer_on_back) return [];
  const colour = () => {
    const palette = cards.checked?.palette ?? {};
    pickColour(palette, palette[choices.back_colour] ?? choices.back_colour, (chosen) => choose(work, "back_colour", chosen));
  };
  const photo = async () => {
    const [file] = await chooseFiles(PHOTO_TYPES);
    choose(work, "back_picture", await keepPhoto(file.name, file));
  };
  const controls = h(
    "div",
    {},
    button("Back colour", colour, { kind: "quiet" }),
    choices.back_picture
      ? button("Remove the photo", () => choose(work, "back_picture", ""), { kind: "quiet" })
      : button("Add a photo", photo, { kind: "quiet" }),
    switchFor(work, "Show the title", "title_on_backs"),
  );
  return [h("h3", {}, "The backs"), h("div", { class: "backs" }, cards.back, controls)];
}

/** @param {PackWork} work @param {import("../shell/printer.js").Printer} printer */
export function printControls(work, printer) {
  const { pack, printing } = work.value;
  /** @param {Partial<Printing>} changes */
  const print = (changes) => work.change((draft) => Object.assign(draft.printing, changes));
  return [
    h("h3", {}, "Printing"),
    ...printer.controls(),
    segmented("Backs", BACKS, printing.backs, (backs) => print({ backs })),
    select("Sets", including(SETS, printing.copies ?? "1"), printing.copies ?? "1", (copies) => print({ copies })),
    h(
      "div",
      {},
      pack.kind !== "words" && checkbox("Rule cards", !printing.no_rules, (isWanted) => print({ no_rules: !isWanted })),
      checkbox("A box", printing.box, (box) => print({ box })),
      printing.box && checkbox("Room for sleeves", printing.sleeves, (sleeves) => print({ sleeves })),
      printing.backs === "duplex" && checkbox("One side at a time", printing.two_pass, (isWanted) => print({ two_pass: isWanted })),
      printer.lineUpButton(),
    ),
  ];
}
