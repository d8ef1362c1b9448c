// Make a booklet: the games, the pages, and the choices.

import { call } from "../transport.js";
import { button, checkbox, chooseFiles, field, segmented, select } from "../shell/controls.js";
import { counted, download, fill, h, refill } from "../shell/dom.js";
import { BACKS, INKS, openPrinter, SIZES } from "../shell/printer.js";
import { downloadPrintout, inGroups, inSpreads, Pager } from "../shell/printouts.js";
import { openWork } from "../shell/store.js";
import { ownGames } from "../rules/current.js";
import { Catalogue, Contents, isInOrder } from "./games.js";
import { adopt, ownGame } from "./own-games.js";

/** @import { Options } from "../shell/controls.js" */
/** @import { Job, View } from "../shell/printouts.js" */
/** @import { Game } from "./games.js" */

/** @type {Options} */
const EDITIONS = [
  ["fold", "A book to fold and staple"],
  ["pages", "Small pages, for a screen"],
  ["full", "Whole pages, for a binder"],
  ["handout", "A handout for each game"],
];
/** @type {Options} */
const TEXT_SIZES = [["", "Usual"], ["14", "Clear"], ["18", "Large"]];
const GAMES_TO_START_WITH = 6;
const NARROW = matchMedia("(width < 960px)");

/** @param {HTMLElement} root @returns {Promise<import("../shell/screen.js").Screen>} */
export async function mount(root) {
  fill(root, h("p", { class: "opening", role: "status" }, "Opening the book…"));
  /** @type {{games: Game[], languages: Record<string, string>}} */
  const { games: shipped, languages } = (await call("booklet.games", {}, {}, { slow: true })).result;
  const work = await openWork("booklet", {
    games: shipped.slice(0, GAMES_TO_START_WITH).map((game) => game.id),
    title: "",
    layout: "fold",
    text_size: "",
    language: "en",
    ink: "colour",
    two_pass: false,
    size: "poker",
    backs: "duplex",
  });
  const screen = new BookletScreen(work, await openPrinter(), Object.entries(languages));
  screen.mount(root);
  return { work, show: () => screen.offer(shipped) };
}

class BookletScreen {
  #view = "book";
  #title = h("input", { class: "title", maxlength: 120, autocomplete: "off", placeholder: "Your own title" });
  #options = h("div", { class: "stack" });
  #summary = h("div", { class: "summary" });
  #pager = new Pager();
  #downloads = [
    button("Download the book", () => downloadPrintout("Making your book", this.#bookJob()), { icon: "download", kind: "primary" }),
    button("Download rule cards", () => downloadPrintout("Making the rule cards", this.#cardsJob()), { icon: "download" }),
  ];
  #work;
  #printer;
  #languages;
  #catalogue;
  #contents;

  /** @param {import("./games.js").ChoiceWork} work @param {import("../shell/printer.js").Printer} printer @param {Options} languages */
  constructor(work, printer, languages) {
    this.#languages = languages;
    this.#work = work;
    this.#printer = printer;
    this.#catalogue = new Catalogue(work);
    this.#contents = new Contents(work);
  }

  /** @param {HTMLElement} root */
  mount(root) {
    this.#title.addEventListener("input", () => this.#work.change((draft) => (draft.title = this.#title.value), { run: "title" }));
    this.#contents.element.hidden = true;
    const steps = segmented("Games", [["choose", "Choose games"], ["order", "Put them in order"]], "choose", (step) => {
      this.#catalogue.element.hidden = step !== "choose";
      this.#contents.element.hidden = step !== "order";
    });
    const views = segmented("Show", [["book", "Book"], ["cards", "Rule cards"]], this.#view, (view) => {
      this.#view = view;
      this.#update();
    });
    const files = h(
      "div",
      { class: "row tally" },
      button("Open a booklet", () => this.#open(), { icon: "open", kind: "quiet" }),
      button("Save a copy", () => this.#save(), { icon: "download", kind: "quiet" }),
    );
    const choices = h("div", { class: "stack choices" }, h("h3", {}, "The book"), h("div", { "data-work": true }, field("Title", this.#title)), this.#options);
    fill(
      root,
      h("div", { class: "panel editor" }, files, steps, this.#catalogue.element, this.#contents.element),
      h("div", { class: "felt stage" }, h("div", { class: "stage-head" }, views, this.#summary), this.#pager.element),
      h("div", { class: "panel side" }, choices, h("div", { class: "finish" }, this.#downloads)),
    );
    // The printer is shared with the pack's screen, whose changes should not make a book unseen.
    const update = () => !root.hidden && this.#update();
    this.#work.subscribe(update);
    this.#printer.work.subscribe(update);
    NARROW.addEventListener("change", update);
  }

  /** The shipped games, and then any of a person's own. @param {Game[]} shipped */
  async offer(shipped) {
    this.#catalogue.games = [...shipped, ...(await Promise.all((await ownGames()).map(ownGame)))];
    this.#catalogue.build();
    this.#update();
  }

  async #save() {
    const { files } = await call("booklet.save", this.#bookJob().request);
    download(`${this.#work.value.title.trim() || "booklet"}.yaml`, files["booklet.yaml"]);
  }

  async #open() {
    const [file] = await chooseFiles(".yaml,.yml");
    const { result: plan } = await call("booklet.read", {}, { [file.name]: file });
    const games = [];
    for (const game of plan.games) games.push(typeof game === "string" ? game : await adopt(game));
    const { title, layout, text_size: textSize, language, paper, ink } = plan;
    const opened = { games, title: title ?? "", layout, text_size: String(textSize ?? ""), language: language ?? "en", ink: ink ?? "colour" };
    const note = this.#printer.adoptPaper(paper);
    this.#work.change((draft) => Object.assign(draft, opened), { announce: `${file.name} is open. ${note}` });
    await this.offer(this.#catalogue.games.filter((game) => !game.file));
  }

  get #chosen() {
    return this.#work.value.games.flatMap((id) => this.#catalogue.games.filter((game) => game.id === id));
  }

  #update() {
    const chosen = this.#chosen;
    if (this.#title.value !== this.#work.value.title) this.#title.value = this.#work.value.title;
    this.#catalogue.update();
    this.#contents.update(chosen);
    refill(this.#options, this.#controls());
    this.#summary.textContent = counted(chosen.length, "game");
    for (const each of this.#downloads) each.disabled = !chosen.length;
    if (chosen.length) this.#pager.show(this.#view === "book" ? this.#bookView() : this.#cardsView());
    else this.#pager.say(h("p", {}, "Tick some games, and your book will appear here."));
  }

  #controls() {
    const { value } = this.#work;
    /** @param {string} key */
    const set = (key) => (/** @type {unknown} */ chosen) => this.#work.change((draft) => (draft[key] = chosen));
    return [
      select("Edition", EDITIONS, value.layout, set("layout")),
      select("Language", this.#languages, value.language, set("language")),
      segmented("Text size", TEXT_SIZES, value.text_size, set("text_size")),
      h("h3", {}, "Printing"),
      segmented("Ink", INKS, value.ink, set("ink")),
      ...this.#printer.controls(),
      this.#view === "cards" && select("Card size", SIZES, value.size, set("size")),
      this.#view === "cards" && segmented("Backs", BACKS, value.backs, set("backs")),
      h("div", {}, checkbox("One side at a time", value.two_pass, set("two_pass")), this.#printer.lineUpButton()),
    ];
  }

  /** @param {string} name @param {object} request @param {object} choices @returns {Job} */
  #job(name, request, choices) {
    const games = this.#chosen.map((game) => game.file ?? game.id);
    const { ink, language } = this.#work.value;
    return {
      name,
      request: { games, language, ...request, choices: { ...this.#printer.choices, ink, ...choices } },
      files: async () => this.#printer.files,
    };
  }

  /** @param {string} [layout] */
  #bookJob(layout = this.#work.value.layout) {
    const { title, games, text_size: textSize, two_pass: twoPass } = this.#work.value;
    const request = { title, layout, text_size: Number(textSize) || null, keep_order: !isInOrder(games, this.#catalogue.games) };
    return this.#job("booklet.book", request, { two_pass: twoPass && layout === "fold" });
  }

  #cardsJob() {
    const { size, backs, two_pass: twoPass } = this.#work.value;
    return this.#job("booklet.cards", {}, { size, backs, two_pass: twoPass && backs === "duplex" });
  }

  /** @returns {View} */
  #bookView() {
    const { layout } = this.#work.value;
    const hasSpreads = layout !== "handout" && !NARROW.matches;
    return {
      job: this.#bookJob(layout === "fold" ? "pages" : layout), // Sheets to fold are not in reading order.
      noun: "the book",
      style: hasSpreads ? "book" : "single",
      arrange: (printout) => (hasSpreads ? inSpreads(printout) : inGroups(printout, 1, "Page")),
    };
  }

  /** @returns {View} */
  #cardsView() {
    return {
      job: this.#job("booklet.cards", { singly: true }, { size: this.#work.value.size }),
      noun: "the rule cards",
      style: NARROW.matches ? "single loose" : "loose",
      arrange: (printout) => inGroups(printout, NARROW.matches ? 1 : 2, "Card"),
    };
  }
}
