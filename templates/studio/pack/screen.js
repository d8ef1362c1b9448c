// Make a pack: the table, the live cards or the sheets, and the choices.

import { call } from "../transport.js";
import { button, field, problemList, segmented } from "../shell/controls.js";
import { counted, download, fill, h, refill } from "../shell/dom.js";
import { openPrinter } from "../shell/printer.js";
import { downloadPrintout, inGroups, inSheets, Pager } from "../shell/printouts.js";
import { go } from "../shell/screen.js";
import { LiveCards } from "./cards.js";
import { cropPhoto } from "./cropper.js";
import { packWork } from "./current.js";
import { askForList, chooseStarter, droppedFiles, importFiles, importText, openFiles } from "./importing.js";
import { at, hasFacts, KINDS } from "./kinds.js";
import { backControls, cardControls, printControls } from "./options.js";
import { offerPlayingCards } from "./playing-cards.js";
import { forgetOtherPhotos, isPhoto, isPictureFile, keepPhoto, photoFiles, PHOTO_NOTE, photosIn } from "./photos.js";
import { pickColour, pickPicture } from "./picker.js";
import { Table } from "./table.js";

/** @import { Place } from "./kinds.js" */

/** @param {HTMLElement} root @returns {Promise<import("../shell/screen.js").Screen>} */
export async function mount(root) {
  fill(root, h("p", { class: "opening", role: "status" }, "Shuffling the cards…"));
  const work = await packWork();
  const screen = new PackScreen(work, await openPrinter());
  screen.mount(root);
  await forgetOtherPhotos(photosIn(work.value));
  return { work };
}

class PackScreen {
  #view = "cards";
  #shownOptions = "";
  #title = h("input", { class: "title", maxlength: 60, autocomplete: "off" });
  #summary = h("div", { class: "summary", role: "status" });
  #general = h("div");
  #options = h("div", { class: "stack choices" });
  #pager = new Pager();
  #play = button("Play with it", async () => (await this.#isReady()) && go("play", { pack: "mine" }), { icon: "play" });
  #work;
  #printer;
  #cards;
  #table;

  /** @param {import("./current.js").PackWork} work @param {import("../shell/printer.js").Printer} printer */
  constructor(work, printer) {
    this.#work = work;
    this.#printer = printer;
    this.#cards = new LiveCards(work, {
      onChecked: () => this.#showProblems(),
      onPress: (row, member) => this.#table.focus(KINDS[this.#pack.kind].members ? ["", row, "members", member] : ["", row]),
    });
    this.#table = new Table(work, {
      choosePicture: (place) => this.#editPicture(place),
      chooseColour: (place) => this.#chooseColour(place),
      pasteList: (text) => importText(work, text),
      follow: (row, member) => this.#cards.follow(row, member),
    });
  }

  get #pack() {
    return this.#work.value.pack;
  }

  /** @param {HTMLElement} root */
  mount(root) {
    const work = this.#work;
    this.#title.addEventListener("input", () => work.change(({ pack }) => (pack.file.title = this.#title.value), { run: "title" }));
    const tools = h(
      "div",
      { class: "tools" },
      button("New", () => chooseStarter(work, () => offerPlayingCards(this.#job.bind(this))), { icon: "pack", kind: "quiet" }),
      button("Paste words", () => askForList(work), { icon: "list", kind: "quiet" }),
      button("Photos or a file", () => openFiles(work), { icon: "open", kind: "quiet" }),
      button("Save a copy", () => this.#save(), { icon: "download", kind: "quiet" }),
    );
    const views = segmented("Show", [["cards", "Cards"], ["sheets", "Sheets"]], this.#view, (view) => {
      this.#view = root.dataset.view = view;
      this.#update();
    });
    const finish = h(
      "div",
      { class: "finish" },
      button("Download the PDF", () => this.#download(), { icon: "download", kind: "primary" }),
      this.#play,
    );
    const tip = h("p", { class: "muted tip" }, "You can drop a spreadsheet, photos or a folder anywhere here. ", PHOTO_NOTE);
    root.dataset.view = this.#view;
    fill(
      root,
      h("div", { class: "panel editor" }, tools, h("div", { "data-work": true }, field("Title", this.#title)), this.#general, this.#table.element, tip),
      h("div", { class: "felt stage" }, h("div", { class: "stage-head" }, views, this.#summary), this.#cards.element, this.#pager.element),
      h("div", { class: "panel side" }, this.#options, finish),
      h("div", { class: "drop-sign", "aria-hidden": true }, "Drop a spreadsheet or photos here. Drop one photo on a row to put it on that card."),
    );
    this.#acceptDrops(root);
    work.subscribe(() => this.#update());
    this.#printer.work.subscribe(() => this.#update());
    this.#update();
  }

  #update() {
    const { pack, printing } = this.#work.value;
    if (this.#title.value !== (pack.file.title ?? "")) this.#title.value = pack.file.title ?? "";
    this.#play.hidden = pack.kind === "words" && (pack.choices.pairs || "none") === "none";
    this.#title.placeholder = KINDS[pack.kind].title;
    const work = this.#work;
    const options = JSON.stringify([pack.kind, pack.choices, pack.file.language, pack.file.case, hasFacts(pack), printing, this.#printer.choices]);
    if (options !== this.#shownOptions) {
      refill(this.#options, cardControls(work), backControls(work, this.#cards), printControls(work, this.#printer));
    }
    this.#shownOptions = options;
    this.#showProblems();
    this.#cards.update();
    this.#cards.element.hidden = this.#view !== "cards";
    this.#pager.element.hidden = this.#view !== "sheets";
    if (this.#view !== "sheets") return;
    const isTwoSided = printing.backs === "duplex";
    this.#pager.show({
      job: this.#job({ two_pass: false }), // So that each front has its back beside it.
      noun: "the sheets",
      style: isTwoSided ? "sheets" : "single",
      arrange: (printout) => (isTwoSided ? inSheets(printout) : inGroups(printout, 1, "Sheet")),
    });
  }

  #showProblems() {
    const { checked, problems } = this.#cards;
    this.#table.update(checked, problems);
    const errors = problems.filter((problem) => problem.is_error);
    const general = problems.filter((problem) => problem.place.length < 2 || problem.place[0] === "extras");
    fill(this.#general, general.length > 0 && problemList(general, general.some((each) => each.is_error) ? "error" : "warning"));
    const mend = errors.length > 0 && button(`${counted(errors.length, "thing")} to mend`, () => this.#isReady());
    const said = [checked && counted(checked.cards, "card"), mend];
    if (this.#summary.textContent !== h("p", {}, said).textContent) fill(this.#summary, said);
  }

  /** If it is not, the cursor goes to the first thing that is wrong. */
  async #isReady() {
    await this.#cards.catchUp();
    const error = this.#cards.problems.find((problem) => problem.is_error);
    if (error && error.place.length > 1) this.#table.focus(error.place);
    else if (error) this.#title.focus();
    else if (!this.#cards.checked?.cards) this.#table.focus(["", 0]);
    return !error && Boolean(this.#cards.checked?.cards);
  }

  /** @param {object} [changes] @returns {import("../shell/printouts.js").Job} */
  #job(changes) {
    const { pack, printing } = this.#work.value;
    const asked = { sleeves: printing.box && printing.sleeves, two_pass: printing.backs === "duplex" && printing.two_pass };
    const choices = { ...printing, ...asked, ...this.#printer.choices, ...changes };
    const files = async () => ({ ...(await photoFiles(photosIn(pack))), ...this.#printer.files });
    return { name: "pack.print", request: { pack, choices }, files };
  }

  async #save() {
    const { request, files } = this.#job();
    const saved = await call("pack.save", request, await files());
    download(`${this.#pack.file.title?.trim() || KINDS[this.#pack.kind].title}.zip`, saved.files["pack.zip"]);
  }

  async #download() {
    if (await this.#isReady()) await downloadPrintout("Making your pack", this.#job());
  }

  /** @param {Place} place @param {Record<string, string>} values @param {string} [run] */
  #setRow(place, values, run) {
    this.#work.change(({ pack }) => Object.assign(at(pack, place), values), { run });
  }

  /** @param {Place} place Of a picture, a prop or an emblem. */
  #editPicture(place) {
    const rowPlace = place.slice(0, -1);
    const key = String(place.at(-1));
    const row = at(this.#pack, rowPlace);
    const name = (row.word ?? row.member ?? row.family ?? "").trim().slice(0, 60);
    const hasFrame = (/** @type {string} */ picture) => key === "picture" && isPhoto(picture) && !picture.endsWith(".svg");
    /** @returns {Promise<void>} */
    const crop = async () => {
      const { result } = await call("pack.frame", { pack: this.#pack, row: place[1], member: Number(place[3] ?? 0) });
      const { picture: photo, focus = "", zoom = "" } = at(this.#pack, rowPlace);
      const about = { name, photo, focus, zoom, shape: result.shape };
      return cropPhoto(about, (values) => this.#setRow(rowPlace, values, place.join()), pick);
    };
    const pick = () =>
      pickPicture({ name, language: this.#pack.file.language }, (picture) => {
        this.#setRow(rowPlace, key === "picture" ? { picture, focus: "", zoom: "" } : { [key]: picture });
        if (hasFrame(picture)) crop();
      });
    return hasFrame(row[key]) ? crop() : pick();
  }

  /** @param {Place} place */
  #chooseColour(place) {
    const { palette = {}, groups = [] } = this.#cards.checked ?? {};
    const code = groups.find((group) => group.row === place[1])?.colour ?? "#000000";
    pickColour(palette, code, (colour) => this.#setRow(place.slice(0, -1), { colour }));
  }

  /** @param {HTMLElement} root */
  #acceptDrops(root) {
    let timer = 0;
    root.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      root.classList.add("dropping");
      clearTimeout(timer);
      timer = setTimeout(() => root.classList.remove("dropping"), 400);
    });
    root.addEventListener("drop", async ({ dataTransfer, target }) => {
      root.classList.remove("dropping");
      if (!dataTransfer?.files.length) return;
      const line = target instanceof Element && target.closest("[data-place]");
      const [file, another] = dataTransfer.files;
      if (!line || another || !isPictureFile(file)) return importFiles(this.#work, await droppedFiles(dataTransfer));
      const place = JSON.parse(String(line.getAttribute("data-place")));
      const photo = await keepPhoto(file.name, file);
      this.#setRow(place, at(this.#pack, place).members ? { emblem: photo } : { picture: photo, focus: "", zoom: "" });
    });
  }
}
