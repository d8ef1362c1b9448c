// The table that a pack is edited in. It is rebuilt only when its rows change, so typing is never disturbed.

import { artImage } from "../shell/art.js";
import { button, iconButton, sentence } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { at, emptyRow, FACT, hasFacts, KINDS, rowsOf } from "./kinds.js";
import { isPhoto, photoAddress } from "./photos.js";

/** @import { Column, Place, Row } from "./kinds.js" */
/** @import { Checked, Group, Located } from "./cards.js" */
/**
 * @typedef {object} Actions
 * @property {(place: Place) => void} choosePicture
 * @property {(place: Place) => void} chooseColour
 * @property {(text: string) => void} pasteList
 * @property {(row: number, member: number) => void} follow
 * @typedef {{place: Place, column: Column, control: HTMLElement, shown?: string}} Cell
 * @typedef {{place: Place, cells: Cell[], notes: HTMLElement, said: string}} Line
 */

const MOST_MEMBERS = 6;

export class Table {
  /** @type {Line[]} */ #lines = [];
  #structure = "";
  element = h("div", { class: "table", "data-work": true });
  #work;
  #actions;

  /** @param {import("./current.js").PackWork} work @param {Actions} actions */
  constructor(work, actions) {
    this.#work = work;
    this.#actions = actions;
  }

  get #pack() {
    return this.#work.value.pack;
  }

  /** @param {Checked | undefined} checked @param {Located[]} problems */
  update(checked, problems) {
    const structure = JSON.stringify([this.#pack.kind, hasFacts(this.#pack), rowsOf(this.#pack).map((row) => row.members?.length)]);
    if (structure !== this.#structure) this.#build();
    this.#structure = structure;
    const groups = new Map(checked?.groups.map((group) => [group.row, group]));
    /** @type {Map<string, Located[]>} */
    const byLine = new Map();
    for (const problem of problems) {
      const line = problem.place.slice(1, problem.place.length > 3 ? 4 : 2).join();
      byLine.set(line, [...(byLine.get(line) ?? []), problem]);
    }
    for (const line of this.#lines) {
      for (const cell of line.cells) this.#showCell(cell, groups.get(Number(line.place[1])));
      showProblems(line, byLine.get(line.place.slice(1).join()) ?? []);
    }
  }

  /** Puts the cursor in a row's name, or in the cell at a place. @param {Place} place */
  focus(place) {
    const within = (/** @type {Cell} */ cell) => place.every((key, depth) => !depth || cell.place[depth] === key);
    const cells = this.#lines.flatMap((line) => line.cells).filter(within);
    (cells.find((cell) => cell.column.type === "text") ?? cells[0])?.control.focus();
  }

  #build() {
    const { list, noun, columns, members: usual } = KINDS[this.#pack.kind];
    const members = usual && hasFacts(this.#pack) ? [...usual, FACT] : usual;
    this.#lines = [];
    const rows = rowsOf(this.#pack).map((row, index) => {
      const head = this.#line([list, index], columns, `${noun} ${index + 1}`);
      if (!members) return head;
      const lines = row.members.map((/** @type {Row} */ _, /** @type {number} */ member) =>
        this.#line([list, index, "members", member], members, `member ${member + 1} of family ${index + 1}`),
      );
      const add = button("Add a member", () => this.#addMember(index), { icon: "add", kind: "quiet" });
      return h("div", { class: "family" }, head, lines, lines.length < MOST_MEMBERS && add);
    });
    const headings = columns.map(({ label, type, width }) => h("span", { class: `${type} ${width ?? ""}` }, label));
    fill(
      this.element,
      !members && h("div", { class: "line headings", "aria-hidden": true }, headings),
      rows,
      button(`Add a ${noun}`, () => this.#addRow(), { icon: "add" }),
    );
  }

  /** @param {Place} place @param {Column[]} columns @param {string} name */
  #line(place, columns, name) {
    const cells = columns.map((column) => this.#cell([...place, column.key], column, `${column.label} of ${name}`));
    const notes = h("div", { class: "notes", id: `notes-${place.join("-")}` });
    this.#lines.push({ place, cells, notes, said: "[]" });
    const attributes = {
      class: "line",
      "data-place": JSON.stringify(place),
      onfocusin: () => this.#actions.follow(Number(place[1]), Number(place[3] ?? 0)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#moveByKeyboard(event, place),
    };
    const remove = iconButton("remove", `Remove ${name}`, () => this.#remove(place));
    return h("div", attributes, cells.map((cell) => cell.control), remove, notes);
  }

  /** @param {Place} place @param {Column} column @param {string} label @returns {Cell} */
  #cell(place, column, label) {
    const shared = { class: `cell ${column.type} ${column.width ?? ""}`, "aria-label": label };
    if (column.type !== "text") {
      const choose = column.type === "colour" ? this.#actions.chooseColour : this.#actions.choosePicture;
      const attributes = { ...shared, type: "button", title: column.label, onclick: () => choose(place) };
      return { place, column, control: h("button", attributes) };
    }
    const input = h("input", { ...shared, autocomplete: "off", enterkeyhint: "next", placeholder: column.label });
    input.addEventListener("input", () =>
      this.#work.change(({ pack }) => (at(pack, place.slice(0, -1))[column.key] = input.value), { run: place.join() }),
    );
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!/[\n\t]/.test(text.trim())) return;
      event.preventDefault();
      this.#actions.pasteList(text);
    });
    return { place, column, control: input };
  }

  /** @param {Cell} cell @param {Group | undefined} group */
  #showCell(cell, group) {
    const { place, column, control } = cell;
    /** @type {string} */
    const value = at(this.#pack, place) ?? "";
    if (control instanceof HTMLInputElement) {
      if (control.value !== value) control.value = value;
      if (column.key === "letter") control.placeholder = group?.name ?? "";
      return;
    }
    if (!group && value && cell.shown && !isPhoto(value)) return; // A row with a slip keeps its picture.
    const shown = isPhoto(value) ? value : (foundFor(cell, group) ?? "");
    if (shown === cell.shown) return;
    cell.shown = shown;
    if (column.type === "colour") control.style.setProperty("--colour", shown || "#fff");
    else fill(control, thumbnail(shown));
  }

  /** Enter and the arrows move down and up a column. With Alt, the arrows move the row itself.
   * @param {KeyboardEvent} event @param {Place} place */
  #moveByKeyboard(event, place) {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.altKey) return this.#shift(place, step);
    const index = this.#lines.findIndex((line) => line.place === place);
    const column = this.#lines[index].cells.findIndex((cell) => cell.control === event.target);
    const next = this.#lines[index + step];
    if (!next && event.key === "Enter") this.#addRow();
    else if (next?.cells[column]?.column.type === "text") next.cells[column].control.focus();
    else if (next) this.focus(next.place);
  }

  /** @param {Place} place @param {number} step */
  #shift(place, step) {
    const [list, from] = [place.slice(0, -1), Number(place.at(-1))];
    if (!at(this.#pack, [...list, from + step])) return;
    this.#work.change(({ pack }) => at(pack, list).splice(from + step, 0, ...at(pack, list).splice(from, 1)));
    this.focus([...list, from + step]);
  }

  #addRow() {
    this.#work.change(({ pack }) => rowsOf(pack).push(emptyRow(pack)));
    this.focus(["", rowsOf(this.#pack).length - 1]);
  }

  /** @param {number} row */
  #addMember(row) {
    this.#work.change(({ pack }) => rowsOf(pack)[row].members.push({ member: "" }));
    this.focus(["", row, "members", rowsOf(this.#pack)[row].members.length - 1]);
  }

  /** @param {Place} place */
  #remove(place) {
    const [list, index] = [place.slice(0, -1), Number(place.at(-1))];
    const row = at(this.#pack, place);
    const name = (row.word ?? row.member ?? row.family ?? "").trim().slice(0, 60) || "An empty row";
    this.#work.change(({ pack }) => at(pack, list).splice(index, 1), { announce: `${name} is removed.` });
    const near = [...list, Math.min(index, at(this.#pack, list).length - 1)].join();
    // Its neighbour's button, since a text field would bring up a phone's keyboard.
    const line = this.#lines.find((each) => each.place.join() === near);
    /** @type {HTMLElement | null | undefined} */ (line?.notes.previousElementSibling)?.focus({ preventScroll: true });
  }
}

/** The picture or colour that the card has, whether it was chosen or found. @param {Cell} cell @param {Group} [group] */
function foundFor({ place, column: { key } }, group) {
  if (key === "colour" || key === "emblem") return group?.[key];
  const cards = place.length > 3 ? group?.cards.slice(Number(place[3])).slice(0, 1) : group?.cards;
  return cards?.map((card) => (key === "prop" ? card.prop : card.picture)).find(Boolean);
}

/** @param {string} picture A photo, a built-in picture, or nothing. */
function thumbnail(picture) {
  if (!isPhoto(picture)) return picture ? artImage(picture) : icon("photo");
  const image = h("img", { class: "photo", alt: "", loading: "lazy", draggable: "false" });
  photoAddress(picture).then((address) => address && (image.src = address));
  return image;
}

/** @param {Line} line @param {Located[]} problems */
function showProblems(line, problems) {
  const said = JSON.stringify(problems);
  if (said === line.said) return;
  line.said = said;
  for (const { control, column } of line.cells) {
    const own = problems.filter((problem) => problem.place.at(-1) === column.key);
    control.ariaInvalid = own.some((problem) => problem.is_error) ? "true" : null;
    control.classList.toggle("doubtful", own.length > 0);
    if (own.length) control.setAttribute("aria-describedby", line.notes.id);
    else control.removeAttribute("aria-describedby");
  }
  const note = (/** @type {Located} */ problem) =>
    h("p", { class: problem.is_error ? "error" : "warning" }, h("strong", {}, sentence(problem)), " ", problem.hint);
  fill(line.notes, problems.map(note));
}
