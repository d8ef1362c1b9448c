// Write rules: start from any game, change it, see it printed, and verify it.

import { shippedChapters } from "../play/lobby.js";
import { button, chooseFiles, dialog, problemList, segmented, select } from "../shell/controls.js";
import { coalesced, counted, download, fill, freeBlobs, h, showBlob } from "../shell/dom.js";
import { runJob } from "../shell/jobs.js";
import { Refusal } from "../shell/refusal.js";
import { go } from "../shell/screen.js";
import { call, reportAddress } from "../transport.js";
import { openWritten, unusedName } from "./current.js";
import { Editor } from "./editor.js";
import { drawFinding } from "./findings.js";
import { drawWords } from "./words.js";

/** @import { Work } from "../shell/store.js" */
/** @import { RuleFile, Written } from "./current.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Reading } from "./words.js" */

const TYPING_MILLISECONDS = 350;

/** @param {HTMLElement} root @returns {Promise<import("../shell/screen.js").Screen>} */
export async function mount(root) {
  return new RulesScreen(root, await openWritten());
}

class RulesScreen {
  /** @type {Reading | undefined} */ #reading;
  /** @type {Finding[]} */ #findings = [];
  /** @type {{text: string, findings: Finding[], played: number, report: Blob, address: string} | undefined} */ #verified;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #timer;
  #checked = "";
  #bar = h("div", { class: "rules-bar" });
  #barKey = "";
  /** @type {Map<string, string>} By the name of each file that has been read. */ #titles = new Map();
  #words = h("div", { class: "words" });
  #verdict = h("div", { class: "verdict", role: "status" });
  #pages = h("div", { class: "printed-pages" });
  #cards = h("div", { class: "printed-cards" });
  #editor = new Editor((text) => this.#setText(text, { run: "typing" }));
  #preview = h("section", { class: "felt preview stack", "aria-label": "As it will print" }, this.#cards, this.#pages);
  #desk = h("div", { class: "desk" }, h("div", { class: "panel stack" }, this.#verdict, this.#words, this.#editor.root), this.#preview);
  #welcome = h("div", { class: "panel stack welcome" });

  /** @param {HTMLElement} root @param {Work<Written>} work */
  constructor(root, work) {
    this.work = work;
    fill(root, this.#welcome, this.#bar, this.#desk);
    work.subscribe(() => this.#draw());
  }

  get #file() {
    const { files, chosen } = this.work.value;
    return files.at(chosen);
  }

  /** @param {URLSearchParams} query */
  async show(query) {
    const game = query.get("game");
    if (query.size) history.replaceState(null, "", "#rules");
    if (game) await this.#startFrom(game);
    else await this.#draw();
    await this.#learnTitles();
  }

  async #learnTitles() {
    for (const game of this.work.value.files.filter(({ name }) => !this.#titles.has(name))) {
      await call("play.about", { game }).then(({ result }) => this.#titles.set(game.name, result.title), () => {});
    }
    if (this.#file) this.#drawBar(this.#file);
  }

  async #draw() {
    const file = this.#file;
    this.#welcome.hidden = Boolean(file);
    this.#bar.hidden = this.#desk.hidden = !file;
    if (!file) {
      const words = "Start from a game that you know. Change a word for a house rule, or rewrite it all, and then play it and print it.";
      fill(this.#welcome, h("h2", {}, "Make a game your own"), h("p", {}, words), ...(await this.#starters(() => {})));
      return;
    }
    const isText = this.work.value.view === "text";
    this.#words.hidden = isText;
    this.#editor.root.hidden = !isText;
    this.#editor.setText(file.text);
    this.#drawBar(file);
    this.#desk.ariaBusy = String(this.#checked !== keyOf(file));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#refresh, isText ? TYPING_MILLISECONDS : 0);
  }

  /** @param {RuleFile} file */
  #drawBar(file) {
    const { files, chosen, view } = this.work.value;
    const labels = files.map(({ name }) => (this.#titles.has(name) ? `${this.#titles.get(name)} (${name})` : name));
    const key = JSON.stringify([files.map((each) => each.name), chosen]);
    this.#bar.querySelectorAll("option").forEach((option, index) => (option.textContent = labels[index]));
    for (const input of this.#bar.querySelectorAll("input")) input.checked = input.value === view;
    if (key === this.#barKey) return;
    this.#barKey = key;
    /** @param {Partial<Written>} change */
    const set = (change) => this.work.change((draft) => Object.assign(draft, change), { undoable: false });
    const remove = () => {
      const edit = (/** @type {Written} */ draft) => {
        draft.files.splice(chosen, 1);
        draft.chosen = 0;
      };
      this.work.change(edit, { announce: `${file.name} was removed.` });
    };
    const another = async () => {
      const box = dialog("Start another game", ...(await this.#starters(() => box.close())));
      box.classList.add("wide", "starters");
    };
    fill(
      this.#bar,
      select("Your games", labels.map((label, index) => [String(index), label]), String(chosen), (index) => set({ chosen: Number(index) })),
      segmented("Edit", [["words", "Words"], ["text", "Full text"]], view, (value) => set({ view: value })),
      h(
        "div",
        { class: "row" },
        button("Another", another, { icon: "add", kind: "quiet" }),
        button("Remove", remove, { icon: "remove", kind: "quiet" }),
        button("Save file", () => download(file.name, new Blob([this.#file?.text ?? ""])), { icon: "download" }),
        button("Verify", () => this.#verify(), { icon: "tick" }),
        button("Play it", () => go("play", { game: "mine" }), { icon: "play", kind: "primary" }),
      ),
    );
  }

  /** @param {() => void} done */
  async #starters(done) {
    /** @param {string} label @param {string} [game] */
    const starter = (label, game) => button(label, () => this.#startFrom(game).then(done));
    const open = async () => {
      const [file] = await chooseFiles(".yaml,.yml");
      if (!file) return;
      this.#add((await call("rules.open", {}, { [file.name]: file })).result);
      done();
    };
    const chapters = (await shippedChapters()).map(({ title, games }) => {
      return h("section", { class: "stack" }, h("h3", {}, title), h("div", { class: "row" }, games.map((game) => starter(game.title, game.id))));
    });
    /** @type {{result: {examples: [string, string][]}}} */
    const { result } = await call("rules.examples");
    const examples = result.examples.map(([id, title]) => starter(title, id));
    return [
      h("div", { class: "row" }, button("Open a rule file", open, { icon: "open", kind: "primary" }), starter("A small game to build on")),
      ...chapters,
      h("section", { class: "stack" }, h("h3", {}, "Games with cards of their own"), h("div", { class: "row" }, examples)),
    ];
  }

  /** @param {string} [game] */
  async #startFrom(game) {
    this.#add((await call("rules.start", { game })).result);
  }

  /** It never replaces another of the same name. @param {RuleFile} file */
  #add({ name, text }) {
    this.work.change((draft) => {
      draft.chosen = draft.files.push({ name: unusedName(name, draft.files), text }) - 1;
    });
  }

  /** @param {string} text @param {{run?: string, announce?: string}} options */
  #setText(text, options) {
    this.work.change((draft) => (draft.files[draft.chosen].text = text), options);
  }

  /** @type {import("./words.js").Edit} */
  #edit = async (name, request, announce) => {
    const { result } = await call(`rules.${name}`, { ...request, file: this.#file });
    this.#setText(result.text, { announce });
  };

  /** The sentences come first, then the findings, then the pictures. Newer text cuts it short. */
  #refresh = coalesced(async () => {
    const file = this.#file;
    if (!file || this.#checked === keyOf(file)) return;
    const isStale = () => !this.#file || keyOf(this.#file) !== keyOf(file);
    let isPictured = false;
    this.#checked = "";
    try {
      const { result: reading } = await call("rules.read", { file });
      if (isStale()) return;
      this.#reading = reading.slips.length ? undefined : reading;
      if (this.#reading) this.#titles.set(file.name, reading.title);
      this.#drawBar(file);
      this.#showFindings(reading.slips, Boolean(this.#reading));
      if (this.#reading) {
        const { result } = await call("rules.check", { file });
        if (isStale()) return;
        this.#showFindings(result.findings);
        // Printing a runaway file would only run into the same limit again.
        if (!result.is_runaway) await this.#showPictures(this.#cards, "card", file, "Rule card");
        if (!result.is_runaway && !isStale()) await this.#showPictures(this.#pages, "page", file, "Page");
        isPictured = !result.is_runaway;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isStale()) this.#showFindings(error.problems);
    }
    if (isStale()) return;
    this.#checked = keyOf(file);
    this.#preview.classList.toggle("stale", !isPictured);
    this.#desk.ariaBusy = "false";
  });

  /** @param {HTMLElement} holder @param {string} name @param {RuleFile} file @param {string} label */
  async #showPictures(holder, name, file, label) {
    /** @type {HTMLElement[]} */
    let shown;
    try {
      const { files } = await call(`rules.${name}`, { file });
      shown = Object.values(files).map((blob, index) => showBlob(h("img", { alt: `${label} ${index + 1}` }), blob));
      await Promise.allSettled(shown.map((image) => image instanceof HTMLImageElement && image.decode()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shown = [problemList(error.problems)];
    }
    freeBlobs(holder);
    fill(holder, shown.length ? shown : h("p", {}, "The card is made once the errors are mended."));
  }

  /** @param {Finding[]} quick @param {boolean} [isChecking] */
  #showFindings(quick, isChecking = false) {
    const verified = this.#verified?.text === this.#file?.text ? this.#verified : undefined;
    const findings = verified?.findings ?? quick;
    const focused = this.#words.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    this.#findings = quick;
    this.#editor.setFindings(findings);
    const toText = () => {
      this.work.change((draft) => (draft.view = "text"), { undoable: false });
      this.#editor.goTo(findings[0]?.line ?? 1);
    };
    if (this.#reading) fill(this.#words, drawWords(this.#reading, findings, this.#edit));
    else fill(this.#words, findings.map((finding) => drawFinding(finding)), button("Mend it in the full text", toText));
    if (focused) /** @type {HTMLElement | null} */ (this.#words.querySelector(`[data-key="${CSS.escape(focused)}"]`))?.focus();

    const errors = findings.filter((finding) => finding.severity !== "warning").length;
    const warnings = findings.length - errors;
    const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
    const found = counts.join(" and ") || "nothing wrong";
    const checker = verified ? `Verify played ${counted(verified.played, "game")}, and found` : "A quick check found";
    const first = () => this.#desk.querySelector(".words:not([hidden]) .finding, .editor:not([hidden]) :is(.error, .warning)");
    this.#verdict.dataset.state = (errors && "error") || (warnings && "warning") || "sound";
    fill(
      this.#verdict,
      h("strong", {}, isChecking ? "Checking…" : `${checker} ${found}.`),
      findings.length > 0 && button("Show me", () => first()?.scrollIntoView({ block: "center" }), { kind: "quiet" }),
      verified && h("a", { class: "button", href: verified.address, target: "_blank", rel: "noopener" }, "Open the report"),
      verified && button("Save it", () => download("report.html", verified.report), { icon: "download", kind: "quiet" }),
    );
  }

  async #verify() {
    const file = this.#file;
    if (!file) return;
    const { result, files } = await runJob("Verifying your game", "rules.verify", { file });
    const report = files["report.html"];
    this.#verified = { ...result, text: file.text, report, address: await reportAddress(report) };
    this.#showFindings(this.#findings);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }
}

/** @param {RuleFile} file */
function keyOf({ name, text }) {
  return `${name}\n${text}`;
}
