// The paper and the saved printers, which packs and booklets share with each other and with the command line.

import { call, shelf } from "../transport.js";
import { button, dialog, field, problemList, segmented, select, toast } from "./controls.js";
import { download, fill, h } from "./dom.js";
import { Refusal } from "./refusal.js";
import { openWork } from "./store.js";

/** @import { Options } from "./controls.js" */
/** @typedef {{name: string, paper: string, flip: string, offset_mm: number[], scale_percent: number[]}} Saved */

const SETTINGS = "settings.yaml";
/** @type {Options} */
const PAPERS = [["a4", "A4"], ["letter", "Letter"], ["a3", "A3"], ["legal", "Legal"]];
/** @type {Options} */
export const INKS = [["colour", "Colour"], ["low", "Less ink"], ["outline", "Colour in"]];
/** @type {Options} */
export const SIZES = [["poker", "Poker"], ["bridge", "Bridge"], ["mini", "Mini"], ["tarot", "Tarot"], ["jumbo", "Jumbo"]];
/** @type {Options} */
export const BACKS = [["duplex", "Both sides"], ["fold", "Fold over"], ["none", "No backs"]];

/** @type {Promise<Printer> | undefined} */
let opened;

export function openPrinter() {
  opened ??= openWork("printer", { name: "", paper: "" }).then((work) => new Printer(work).read());
  return opened;
}

export class Printer {
  /** @type {Saved[]} */ saved = [];
  /** What a printing call must be sent. @type {import("../transport.js").Files} */ files = {};

  /** @param {import("./store.js").Work<{name: string, paper: string}>} work */
  constructor(work) {
    this.work = work;
  }

  async read() {
    const settings = await shelf.get("settings");
    this.files = settings ? { [SETTINGS]: settings } : {};
    this.saved = (await call("printer.list", {}, this.files)).result.printers;
    return this;
  }

  get chosen() {
    return this.saved.find((printer) => printer.name === this.work.value.name) ?? this.saved[0];
  }

  /** `saved` is there so that a request changes when the printer does. */
  get choices() {
    return { printer: this.chosen.name, paper: this.work.value.paper || this.chosen.paper, saved: this.chosen };
  }

  /** Takes up the paper of a saved file. Gives a sentence to tell of any change. @param {string | null | undefined} paper */
  adoptPaper(paper) {
    if (!paper || paper === this.choices.paper) return "";
    this.work.change((draft) => (draft.paper = paper));
    return `The paper is now ${new Map(PAPERS).get(paper)}, as it was saved.`;
  }

  controls() {
    /** @type {Options} */
    const names = this.saved.map(({ name }) => [name, name || "My usual printer"]);
    /** @param {string} name */
    const choose = (name) => this.work.change((draft) => Object.assign(draft, { name, paper: "" }));
    return [
      names.length > 1 && select("Printer", names, this.chosen.name, choose),
      segmented("Paper", PAPERS, this.choices.paper, (paper) => this.work.change((draft) => (draft.paper = paper))),
    ];
  }

  lineUpButton() {
    return button("Line up the printer", () => this.#lineUp(), { icon: "print", kind: "quiet" });
  }

  #lineUp() {
    const { chosen } = this;
    const paper = this.choices.paper;
    let flip = chosen.flip;
    /** @param {number} value */
    const number = (value) => h("input", { type: "number", step: "0.1", value });
    const [x, y] = chosen.offset_mm.map(number);
    const [across, down] = chosen.scale_percent.map(number);
    const name = h("input", { value: chosen.name, maxlength: 60, placeholder: "My usual printer" });
    const trouble = h("div", { role: "alert" });

    const testSheet = async () => {
      const { files } = await call("printer.test_sheet", { name: name.value, paper }, this.files);
      for (const [file, blob] of Object.entries(files)) download(file, blob);
    };
    const save = async () => {
      const offset = `${x.value || 0},${y.value || 0}`;
      const scale = `${across.value || 100},${down.value || 100}`;
      try {
        await this.read(); // The command line may have saved a printer meanwhile.
        const { files } = await call("printer.save", { name: name.value, paper, flip, offset, scale }, this.files);
        await shelf.put("settings", files[SETTINGS]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(trouble, problemList(error.problems));
        return;
      }
      await this.read();
      const typed = name.value.trim().replace(/\s+/g, " ").toLowerCase();
      const saved = this.saved.find((printer) => printer.name.toLowerCase() === typed);
      this.work.change((draft) => (draft.name = saved?.name ?? ""));
      box.close();
      toast("The printer is lined up, for everything that you print.");
    };
    const box = dialog(
      "Line up the printer",
      h("p", {}, "If the backs do not land behind the fronts, one test sheet will put that right."),
      h("h3", {}, "1. Print the test sheet"),
      h("p", { class: "muted" }, "Print it on thin paper, at 100% (actual size), on both sides. Follow steps 1 to 6."),
      h("div", {}, button("Download the test sheet", testSheet, { icon: "download" })),
      h("h3", {}, "2. Copy in what you wrote down"),
      segmented("Flip", [["long", "Long"], ["short", "Short"]], flip, (value) => (flip = value)),
      h("div", { class: "fields" }, field("X, in mm", x), field("Y, in mm", y)),
      h("div", { class: "fields" }, field("Scale across, %", across), field("Scale down, %", down)),
      field("A name, if you have more than one printer", name),
      trouble,
      h("footer", {}, button("Save", save, { icon: "tick", kind: "primary" })),
    );
  }
}
