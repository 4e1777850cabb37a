// A record as text: its faults and their fixes, and all that it can be turned into.

import { keepCopy, unsaved } from "./bringing.js";
import { Editor } from "./editor.js";
import { FormView } from "./forms.js";
import { buttonRow, list, primary, section, setFrame } from "./frame.js";
import { addressOf } from "./games.js";
import { stepped, withText } from "./history.js";
import { callPatiently, guardedButton, say, sayTrouble, waitingNote } from "./messages.js";
import { call } from "./python.js";
import { drawReport } from "./reports.js";
import {
  converted,
  deleteButton,
  replayButtons,
  saveAsButton,
  saveCopyButton,
  shareButtons,
  uploadOf,
} from "./sharing.js";
import {
  addRecord,
  changeAsSeen,
  ChangedElsewhere,
  changeRecord,
  newId,
  onChangeElsewhere,
  readRecord,
} from "./store.js";
import { withTapsTaken } from "./taps.js";

const PAUSE_MS = 500; // in typing, after which the text is checked, and a new step of Undo begins

export async function showRecord(id, signal) {
  $("view").replaceChildren(waitingNote());
  const record = (await withTapsTaken(await readRecord(id))) ?? unsaved.get(id);
  if (signal.aborted) return;
  if (!record) return location.replace("#games");
  new RecordView(record, signal).start();
}

class RecordView {
  constructor(record, signal) {
    Object.assign(this, { record, signal, storedText: record.text, saving: Promise.resolve() });
    this.undo = button("Undo", () => this.change((stored) => stepped(stored, "undo")));
    this.report = make("div", "", waitingNote("Checking…"));
    this.report.setAttribute("aria-live", "polite");
    this.options = new FormView(
      { onChange: (options) => this.change((stored) => ({ ...stored, options })) },
      record.options,
    );
    this.editor = record.format === "xlsx" ? null : new Editor(() => this.noteTyping());
  }

  // With whatever has been typed, even if that is not saved yet.
  get current() {
    return { ...this.record, text: this.editor?.text ?? this.record.text };
  }

  start() {
    const current = () => this.current;
    const { name, isGame } = this.record;
    setFrame(name, { up: isGame ? addressOf(this.record) : "#games", tools: [this.undo] });
    const formats = { whist: "Save as notation", json: "Save as JSON", yaml: "Save as YAML" };
    const saves = Object.entries(formats).map(([format, label]) => saveAsButton(label, format, current));
    if (!(this.record.format in formats)) saves.unshift(saveCopyButton(current));
    const asNotation = async () =>
      location.assign(`#text=${(await keepCopy(await converted(this.current, "whist"))).id}`);
    const noText = list(
      make("p", "small", "A workbook has no text."),
      guardedButton("Edit a copy in the notation", asNotation),
    );
    $("view").replaceChildren(
      buttonRow(
        ...replayButtons(current),
        guardedButton("Keep the score", () => this.keepScore()),
      ),
      section("Check", this.report, this.options.element),
      section("Text", this.editor?.element ?? noText),
      section("Save and share", list(...saves, ...shareButtons(current))),
      list(deleteButton(current)),
    );
    const reload = async (id) => {
      const stored = (id ?? this.record.id) === this.record.id && (await readRecord(this.record.id));
      if (!stored || this.current.text !== this.storedText) return; // typing is never replaced
      this.storedText = stored.text;
      this.show(stored);
    };
    onChangeElsewhere(reload, this.signal);
    this.show(this.record);
  }

  show(record) {
    this.record = record;
    if (this.editor) this.editor.text = record.text;
    this.check();
  }

  async check() {
    this.undo.disabled = !this.record.undo?.length;
    const asked = (this.asked = this.current);
    const checked = await call("check", uploadOf(asked), asked.options ?? {}).catch((error) => error);
    if (this.signal.aborted || asked !== this.asked || asked.text !== this.current.text) return;
    if (checked instanceof Error) return this.report.replaceChildren(make("p", "refusal", checked.message));
    const buttonsFor = (fault, index) => [
      fault.fix && primary(guardedButton(fault.fix, () => this.fix(asked, index))),
      fault.span && button("Show in the text", () => this.editor.select(fault, index)),
    ];
    this.report.replaceChildren(...drawReport(checked.report, buttonsFor));
    this.editor?.markFaults(checked.report.faults);
    return this.options.show(checked.options);
  }

  async fix(checked, index) {
    if (checked.text !== this.current.text) return;
    const text = await callPatiently("Correcting it", "fix", uploadOf(checked), checked.options ?? {}, index);
    if (checked.text === this.current.text) await this.change((stored) => withText(stored, text));
  }

  noteTyping() {
    this.beforeTyping ??= this.record;
    this.saveTyping();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.change(), PAUSE_MS);
  }

  // Each key is saved, but all that is typed without a pause is one step to undo.
  saveTyping() {
    return this.inTurn(async () => {
      const typed = this.current.text;
      if (typed === this.record.text) return;
      const { text, undo } = this.beforeTyping ?? this.record;
      this.record = await this.saved((stored) => withText({ ...stored, text, undo }, typed));
    });
  }

  // Saves what has been typed, makes any further edit, and checks the result.
  change(edit) {
    clearTimeout(this.timer);
    this.saveTyping();
    return this.inTurn(async () => {
      const typed = this.record.text;
      this.beforeTyping = null;
      if (edit) this.record = await this.saved(edit);
      // Typing that went on meanwhile stays in the box, and is saved in its turn.
      if (this.current.text === typed) this.show(this.record);
    });
  }

  inTurn(step) {
    this.saving = this.saving.then(step);
    return this.saving;
  }

  async saved(edited) {
    const editIfSame = (stored) => {
      if (stored.text !== this.storedText || stored.waiting?.length) throw new ChangedElsewhere();
      return edited(withText(stored, this.record.text)); // with whatever an earlier save failed to keep
    };
    try {
      const record = await (unsaved.has(this.record.id)
        ? addRecord(edited(this.record))
        : changeAsSeen(this.record, editIfSame));
      unsaved.delete(record.id);
      this.storedText = record.text;
      return record;
    } catch (error) {
      const record = edited(this.record);
      if (error instanceof ChangedElsewhere) return this.savedApart(record);
      sayTrouble(
        error,
        saveCopyButton(() => this.current),
      );
      return record;
    }
  }

  // Neither tab's work is lost.
  savedApart(record) {
    const { name, format, text, encoding, options } = record;
    this.record = {
      name: name.replace(/(\.\w+)?$/, " (copy)$1"),
      format,
      text,
      encoding,
      options,
      id: newId(),
    };
    unsaved.set(this.record.id, this.record);
    history.replaceState(null, "", addressOf(this.record));
    document.querySelector("h1").textContent = this.record.name;
    say("lasting", "Another tab has changed this record, so your version is now a copy of its own.");
    return this.saved((stored) => stored);
  }

  async keepScore() {
    await this.saveTyping();
    const notation = await converted(this.current, "whist");
    await callPatiently("Reading it", "screen", notation.text); // which refuses what cannot be added to
    const { id } = notation.text === this.record.text ? this.record : await keepCopy(notation);
    if (!(await changeRecord(id, (stored) => stored && { ...stored, isGame: true })))
      throw new Error("The score cannot be kept until this record can be saved.");
    location.assign(`#game=${id}`);
  }
}
