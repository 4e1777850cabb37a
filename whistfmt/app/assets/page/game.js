// A game: its score and pad, its cards, its sheet, and all else that can be done with it.

import { drawBoard, drawPlay } from "./board.js";
import { askInDialog, FormView } from "./forms.js";
import { link, list, markup, replaceScreen, section, setFrame } from "./frame.js";
import { callPatiently, guarded, say, sayTrouble, UNNOTICED_MS, unsay, waitingNote } from "./messages.js";
import { call, Refusal } from "./python.js";
import { deleteButton, replayButtons, saveCopyButton, shareButtons } from "./sharing.js";
import { ChangedElsewhere, changeRecord, onChangeElsewhere, readRecord } from "./store.js";
import { saveTap, screenIn, takeTaps, withScreen } from "./taps.js";

const TABS = { score: "Score", cards: "Cards", sheet: "Sheet", more: "More" };
let shown; // a tap may be answered after the user has gone to another part of its game

export async function showGame(id, tab, signal) {
  const record = await readRecord(id);
  if (signal.aborted) return;
  if (!record) return location.replace("#games");
  shown = new GameView(record, Object.hasOwn(TABS, tab) ? tab : "score", signal);
  shown.start();
}

class GameView {
  constructor(record, tab, signal) {
    Object.assign(this, { record, tab, signal, picks: record.picks ?? {} });
    this.undo = button("Undo", () => this.tap({ action: "undo" }));
    this.top = make("div", `top ${tab}`);
    this.top.setAttribute("aria-live", "polite");
    this.form = new FormView({
      onChange: (answers) => this.savePicks(answers),
      onTyping: (answers) => this.savePicks(answers),
      onSubmit: (answers) => this.tap({ action: this.form.form.action, answers, endsPicks: true }),
      onTool: (tool) => this.useTool(tool, true),
    });
  }

  start() {
    const tabs = Object.entries(TABS).map(([name, label]) => {
      const address = `#game=${this.record.id}&tab=${name}`;
      const element = link(label, address);
      markCurrent(element, name === this.tab);
      // So that Back leaves the game, and does not go through its tabs.
      element.onclick = (event) => {
        event.preventDefault();
        replaceScreen(address);
      };
      return element;
    });
    setFrame(screenIn(this.record)?.title ?? "Game", { tools: [this.undo], tabs });
    this.draw();
    onChangeElsewhere((id) => (id ?? this.record.id) === this.record.id && this.reload(), this.signal);
    this.work();
  }

  get textAddress() {
    return `#text=${this.record.id}`;
  }

  async reload() {
    const record = await readRecord(this.record.id);
    if (this.signal.aborted) return;
    if (!record) return location.replace("#games");
    this.follow(record);
    this.picks = record.picks ?? {};
    this.draw();
    if (!screenIn(this.record)) this.work();
  }

  // A tab of another version may have saved its own screen for the same text.
  follow(record) {
    const own = record.text === this.record.text && screenIn(this.record);
    this.record = own ? withScreen(record, own) : record;
  }

  draw() {
    if (this.signal.aborted) return;
    const screen = screenIn(this.record);
    this.undo.disabled = !(this.record.undo?.length || this.record.waiting?.length);
    this.noteWaitingTaps();
    if (!screen) return this.drawWithoutScreen();
    document.querySelector("h1").textContent = screen.title;
    const correct = (deal) => this.useTool({ action: "result", given: { deal: String(deal) }, has_form: true });
    if (this.tab === "sheet") return this.drawSheet(correct);
    if (this.tab === "more") return this.drawMore(screen);
    const [form, top] =
      this.tab === "score"
        ? [screen.pad, drawBoard(screen.board, this.textAddress, correct)]
        : [screen.cards, drawPlay(screen, correct)];
    if (this.topShows !== screen) this.top.replaceChildren(...top);
    this.topShows = screen;
    this.form.show(form, this.picks[form.action] ?? {});
    if (!this.top.isConnected) $("view").replaceChildren(make("div", "table", this.top, this.form.element));
  }

  drawWithoutScreen() {
    const why = this.unusable
      ? [
          make("p", "refusal", `The score cannot be kept in this record. ${this.unusable}`),
          link("See its text and its faults", this.textAddress, "item"),
        ]
      : [waitingNote("Starting…")];
    $("view").replaceChildren(
      list(
        ...why,
        saveCopyButton(() => this.record),
      ),
    );
  }

  // Only a wait that can be noticed is spoken of.
  noteWaitingTaps() {
    clearTimeout(this.timer);
    const count = this.record.waiting?.length;
    if (!count) return unsay("waiting");
    const taps = count === 1 ? "Your entry is" : `Your ${count} entries are`;
    const note = () => this.signal.aborted || say("waiting", `${taps} saved, and will be scored in a moment.`);
    this.timer = setTimeout(note, UNNOTICED_MS);
  }

  async drawSheet(correct) {
    const { text } = this.record;
    if (this.sheetShows === text) return;
    this.sheetShows = text;
    if (!$("sheet")) $("view").replaceChildren(waitingNote());
    const html = await guarded(call)("sheet", text);
    if (this.signal.aborted || text !== this.record.text || html === undefined) return;
    const sheet = Object.assign(markup("", html), { id: "sheet" });
    for (const row of sheet.querySelectorAll("tbody[data-deal]")) {
      const heading = row.querySelector("th");
      const label = Object.assign(make("button", "", heading.textContent), { type: "button" });
      label.setAttribute("aria-label", `Correct hand ${heading.textContent}`);
      heading.replaceChildren(label);
      row.onclick = () => correct(row.dataset.deal);
    }
    const note = make("p", "small", html ? "Tap a hand to correct or delete it." : "No hand has been scored yet.");
    $("view").replaceChildren(section("Score sheet", note, ...(html ? [sheet] : [])));
  }

  drawMore(screen) {
    if (this.hasDrawnMore) return;
    this.hasDrawnMore = true;
    const current = () => this.record;
    const onceScored = () => this.work().then(current);
    $("view").replaceChildren(
      section("At the table", list(...screen.tools.map((tool) => button(tool.label, () => this.useTool(tool))))),
      section("Share", list(saveCopyButton(current), ...shareButtons(onceScored))),
      section("Study", list(...replayButtons(onceScored), link("See or edit the text", this.textAddress, "item"))),
      list(deleteButton(current)),
    );
  }

  async savePicks(answers) {
    const picks = (this.picks = { ...this.picks, [this.form.form.action]: answers });
    await changeRecord(this.record.id, (stored) => stored && { ...stored, picks }).catch((error) =>
      this.sayNotDone(error),
    );
  }

  sayNotDone(error) {
    if (error instanceof ChangedElsewhere) this.reload();
    const isRefused = error instanceof ChangedElsewhere || error instanceof Refusal;
    const buttons = isRefused ? [] : [saveCopyButton(() => this.record)];
    sayTrouble(error, ...buttons);
  }

  async tap(tap, seen = this.record) {
    const picks = this.picks;
    unsay("trouble", "news", "change");
    if (tap.endsPicks) {
      this.picks = {};
      this.form.clear();
      $("view").scrollTo(0, 0);
    }
    try {
      this.follow(await saveTap(seen, tap));
    } catch (error) {
      this.picks = picks;
      this.draw();
      return this.sayNotDone(error);
    }
    this.undo.disabled = false;
    this.noteWaitingTaps();
    return this.work();
  }

  work() {
    return takeTaps(this.record.id, (record, outcome) => this.report(record, outcome)).catch((error) =>
      this.sayNotDone(error),
    );
  }

  report(record, outcome) {
    if (this.signal.aborted && shown?.record.id === record.id && shown !== this) return shown.report(record, outcome);
    const { tap, refusal, question, done, changes, dropped, unusable } = outcome;
    Object.assign(this, { record, unusable });
    if (refusal) this.picks = record.picks ?? {};
    this.draw();
    const lost = dropped ? ` The ${dropped === 1 ? "tap" : `${dropped} taps`} after it had to be left out.` : "";
    if (refusal) return say("trouble", `That was not entered. ${refusal}${lost}`);
    if (question && dropped) say("trouble", `A card seems to show a renege.${lost}`);
    if (question) return this.ask(question, record);
    if (this.tab === "more" && outcome.text && !this.signal.aborted) replaceScreen(`#game=${record.id}`); // to show what came of it
    const undo = button("Undo", () => this.tap({ action: "undo" }));
    if (changes?.length) return say("change", [done, ...changes].join(" ").trim(), undo);
    if (done) return say("news", done, undo);
    return (
      tap?.action === "undo" &&
      say(
        "news",
        "Undone.",
        button("Redo", () => this.tap({ action: "redo" })),
      )
    );
  }

  async useTool(tool, endsPicks = false) {
    if (!tool.has_form) return this.tap({ action: tool.action, answers: tool.given, endsPicks });
    if (this.isOpeningForm) return;
    this.isOpeningForm = true;
    try {
      await this.work(); // so that the form is about the game as the user's taps have left it
      const seen = this.record;
      const form = await callPatiently("Starting", "form", seen.text, tool.action, tool.given);
      return this.signal.aborted || this.ask(form, seen, endsPicks);
    } catch (error) {
      return this.sayNotDone(error);
    } finally {
      this.isOpeningForm = false;
    }
  }

  ask(form, seen, endsPicks = false) {
    askInDialog(form, {
      formFor: (answers) => call("form", seen.text, form.action, answers),
      onTool: (tool) =>
        tool.has_form ? this.useTool(tool, endsPicks) : this.tap({ action: tool.action, answers: tool.given }, seen),
      onSubmit: async (answers) => {
        await call("act", seen.text, form.action, answers); // a refusal then leaves the dialog open
        this.tap({ action: form.action, answers, endsPicks }, seen);
      },
    });
  }
}
