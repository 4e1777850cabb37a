// Ranks an event from its files, which are kept until the organiser removes them.

import { waysToBring } from "./bringing.js";
import { FormView } from "./forms.js";
import { buttonRow, list, markup, setFrame } from "./frame.js";
import { describe } from "./games.js";
import { callPatiently, guarded, guardedButton, openDialog, say, sayTrouble, unsay, waitingNote } from "./messages.js";
import { drawReport } from "./reports.js";
import { download, frameOf, fromBase64, uploadOf } from "./sharing.js";
import { allRecords, changeSetting, onChangeElsewhere, readSetting } from "./store.js";
import { withTapsTaken } from "./taps.js";

const LABELS = {
  fileLabel: "Add files",
  pasteLabel: "Or paste cells with their headings, or the links that phones have shared",
  pasteButton: "Add what is pasted",
  takesSeveral: true,
};

const withDefaults = (stored) => ({ files: [], options: {}, ...stored });

export async function showEvent(signal) {
  const event = withDefaults(await readSetting("event"));
  if (!signal.aborted) new EventView(event, signal).start();
}

// Two phones may give their files one name, and a doubt must say which it means.
function withFile(event, upload) {
  const { files } = event;
  let name = upload.name;
  for (let count = 2; files.some((file) => file.name === name); count++)
    name = upload.name.replace(/(\.\w+)?$/, ` (${count})$1`);
  return { ...event, files: [...files, { ...upload, name }] };
}

class EventView {
  constructor(event, signal) {
    Object.assign(this, { event, signal, standings: make("div", ""), files: make("details", "") });
    this.clear = button("Clear", () => this.remove("Every file is removed.", this.event.files, {}));
    this.options = new FormView(
      { onChange: (options) => this.change((stored) => ({ ...stored, options })) },
      event.options,
    );
  }

  start() {
    setFrame("Rank an event", { tools: [this.clear] });
    const bring = waysToBring(LABELS, (uploads) => this.add(uploads), this.signal);
    bring.lastChild.append(button("Add a game from this device", () => this.chooseGame()));
    const kinds =
      "A CSV file or an .xlsx workbook, with a row for each game, each player or team, or each hand; or the records of several phones.";
    bring.prepend(make("p", "note", kinds));
    this.adding = make("details", "", make("summary", "", "Add results"), bring);
    this.adding.open = !this.event.files.length;
    // The standings come last, so that they do not move the fields that change them.
    $("view").replaceChildren(make("div", "inputs", this.files, this.options.element, this.adding), this.standings);
    onChangeElsewhere((id) => (id ?? "event") === "event" && this.reload(), this.signal);
    this.rank();
  }

  async reload() {
    const stored = withDefaults(await readSetting("event"));
    if (this.isUnsaved || JSON.stringify(stored) === JSON.stringify(this.event)) return;
    this.event = stored;
    await this.rank();
  }

  // The event can be ranked even where it cannot be saved.
  async change(edit) {
    try {
      this.event = await changeSetting("event", (stored) => edit(this.isUnsaved ? this.event : withDefaults(stored)));
      this.isUnsaved = false;
    } catch (error) {
      Object.assign(this, { event: edit(this.event), isUnsaved: true });
      sayTrouble(error);
    }
    await this.rank();
  }

  async add(uploads) {
    this.adding.open = false;
    unsay("news");
    await this.change((event) => uploads.reduce(withFile, event));
    $("view").scrollTo(0, 0);
  }

  async remove(message, files, newOptions) {
    const { options } = this.event;
    const stays = (file) => !files.some((each) => each.name === file.name);
    const restore = () => this.change((event) => files.reduce(withFile, { ...event, options }));
    say("news", message, button("Undo", restore));
    await this.change((event) => ({
      ...event,
      files: event.files.filter(stays),
      options: newOptions ?? event.options,
    }));
  }

  async chooseGame() {
    const items = (await allRecords()).map((record) => {
      const onclick = guarded(async () => {
        dialog.close();
        await this.add([uploadOf(await withTapsTaken(record))]);
      });
      return Object.assign(make("button", "saved", ...describe(record)), { type: "button", onclick });
    });
    const dialog = openDialog("Add a game", items.length ? list(...items) : make("p", "", "This device has no games."));
  }

  async rank() {
    const event = this.event;
    this.clear.disabled = this.options.element.hidden = this.files.hidden = !event.files.length;
    if (!event.files.length) {
      this.adding.open = true;
      return this.standings.replaceChildren();
    }
    // Standings that are out of date must not be read, or printed, meanwhile.
    this.standings.inert = true;
    if (!this.standings.firstChild) this.standings.append(waitingNote("Ranking…"));
    const ranked = await callPatiently("Ranking", "rank", event.files, event.options).catch((error) => error);
    if (this.signal.aborted || event !== this.event) return;
    this.standings.inert = false;
    if (ranked instanceof Error) {
      this.drawFiles([]);
      const again = button("Clear the options", () => this.remove("The options are cleared.", [], {}));
      return this.standings.replaceChildren(
        make("p", "refusal", ranked.message || "The ranking was stopped."),
        buttonRow(again),
      );
    }
    this.drawStandings(ranked);
    this.drawFiles(ranked.files);
    this.options.show(ranked.options, event.options);
    // Where nothing could be ranked, the cure is likely to be in the first section.
    if (!ranked.page) this.options.element.querySelector("details").open = true;
  }

  drawStandings({ title, tables, page }) {
    if (!page)
      return this.standings.replaceChildren(make("p", "refusal", "Nobody can be ranked yet. What was read says why."));
    const saveWorkbook = async () => {
      const { files, options } = this.event;
      download(`${title}.xlsx`, fromBase64(await callPatiently("Making the workbook", "workbook", files, options)));
    };
    const ways = buttonRow(
      button("Print", () => printPage(page)),
      button("Save the page", () => download(`${title}.html`, page, "text/html")),
      guardedButton("Save a workbook", saveWorkbook),
    );
    return this.standings.replaceChildren(
      make("section", "wall", make("h2", "title", title), ways, markup("", tables)),
    );
  }

  drawFiles(reports) {
    const parts = this.event.files.map((file, index) => {
      const remove = button("Remove", () => this.remove(`${file.name} is removed.`, [file]));
      remove.setAttribute("aria-label", `Remove ${file.name}`);
      return make(
        "div",
        "file",
        make("div", "head", make("h2", "", file.name), remove),
        ...(reports[index] ? drawReport(reports[index]) : []),
      );
    });
    this.files.replaceChildren(make("summary", "", "What was read"), ...parts);
    this.files.open ||= parts.length === 1 || reports.some((report) => report.notes.length || report.faults.length);
  }
}

function printPage(page) {
  document.querySelector(".to-print")?.remove();
  const frame = Object.assign(frameOf(page, "The page to print"), { className: "to-print", inert: true });
  frame.onload = () => {
    URL.revokeObjectURL(frame.src);
    frame.contentWindow.print();
  };
  $("view").append(frame);
}
