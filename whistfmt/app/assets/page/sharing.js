// Gets a record out of the app: as a file, a link or a page. Each button takes a function that
// gives the record as it then stands. For a link or a page it may give a promise of that.

import { askInDialog } from "./forms.js";
import { list, replaceScreen } from "./frame.js";
import { callPatiently, guarded, guardedButton, openDialog, say } from "./messages.js";
import { addRecord, deleteRecord } from "./store.js";

const TIME_TO_DOWNLOAD_MS = 60000; // a browser does not say when it has finished
const LONGEST_SAFE_LINK = 8000;

export const uploadOf = ({ name, format, text, encoding = "utf_8" }) => ({ name, format, text, encoding });
const optionsOf = (record) => record.options ?? {};

export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function download(name, contents, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD_MS);
}

// It needs neither Python nor storage, so it works when they do not.
export function saveCopyButton(current) {
  return button("Save a copy", () => {
    const { name, format, text, waiting } = current();
    download(name, format === "xlsx" ? fromBase64(text) : text);
    if (waiting?.length) say("news", "The copy lacks the entries that are still waiting to be scored.");
  });
}

export function converted(record, format) {
  const isReadAsItStands = !Object.values(optionsOf(record)).some(Boolean);
  if (record.format === format && isReadAsItStands) return uploadOf(record);
  return callPatiently("Converting", "convert", uploadOf(record), optionsOf(record), format);
}

export function saveAsButton(label, format, current) {
  const save = async () => {
    const { name, text } = await converted(current(), format);
    download(name, text);
  };
  return guardedButton(label, save);
}

// A phone's own way to share, where it has one. Not every phone will send every kind of file.
function sendButton(label, data, otherwise) {
  const send = () => navigator.share(data).catch((error) => error.name === "AbortError" || otherwise());
  return navigator.canShare?.(data) && button(label, send);
}

async function showLink(record) {
  const { name, text } = await converted(record, "whist");
  const url = new URL(await callPatiently("Making the link", "link", text), new URL(".", location)).href;
  const box = Object.assign(make("textarea", "link"), {
    value: url,
    readOnly: true,
    rows: 3,
    onfocus: () => box.select(),
  });
  box.setAttribute("aria-label", "The link");
  const copy = button("Copy the link", async () => {
    box.select();
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    copy.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Copy it from the box";
  });
  const length =
    url.length > LONGEST_SAFE_LINK ? " It is so long that a message may cut it short, so a file is safer." : "";
  const note = make(
    "p",
    "note",
    `The link holds the whole record as it is now. Whoever opens it gets a copy.${length}`,
  );
  const file = new File([text], name, { type: "text/plain" });
  const ways = list(
    sendButton("Send the link", { url }, () => copy.click()),
    copy,
    sendButton("Send the file instead", { files: [file] }, () => download(name, text)),
  );
  openDialog("Share a link", make("div", "form", note, box, ways), { closing: "Close" });
}

const savePageOf = (record, html) => download(`${record.name.replace(/\.\w+$/, "")}.html`, html, "text/html");
const pageOf = (record, title, review = {}) =>
  callPatiently(title, "page", uploadOf(record), optionsOf(record), review);

export function shareButtons(current) {
  const savePage = async () => {
    const record = await current();
    savePageOf(record, await pageOf(record, "Making the page"));
  };
  return [
    guardedButton("Share a link", async () => showLink(await current())),
    guardedButton("Save the replay page", savePage),
  ];
}

export function frameOf(html, title) {
  return Object.assign(make("iframe", ""), {
    title,
    src: URL.createObjectURL(new Blob([html], { type: "text/html" })),
  });
}

async function showPage(record, title, working, review) {
  const html = await pageOf(record, working, review);
  const frame = frameOf(html, title);
  frame.onload = () => {
    // Its own link would lead nowhere, and the theme is the app's.
    for (const id of ["link", "theme"]) frame.contentDocument.getElementById(id).style.display = "none";
    frame.contentWindow.focus();
  };
  const tools = [button("Print", () => frame.contentWindow.print()), button("Save", () => savePageOf(record, html))];
  openDialog(title, frame, { className: "page", closing: "Close", tools }).addEventListener("close", () =>
    URL.revokeObjectURL(frame.src),
  );
}

export function replayButtons(current) {
  const replay = async () => showPage(await current(), "Replay", "Making the replay");
  const askReview = async () => {
    const record = await current();
    const form = await callPatiently("Reading the hands", "askReview", uploadOf(record), optionsOf(record));
    const usual = Object.fromEntries(form.fields.map((field) => [field.name, field.value]));
    const review = guarded((answers) => showPage(record, "Review", "Reviewing", { ...usual, ...answers }));
    askInDialog(form, { onSubmit: (answers) => void review(answers) });
  };
  return [guardedButton("Replay", replay), guardedButton("Review the play", askReview)];
}

export function deleteButton(current) {
  const remove = async () => {
    const record = current();
    await deleteRecord(record.id);
    location.replace("#games");
    const restore = async () => {
      await addRecord(record);
      replaceScreen("#games");
    };
    say("lasting", `${record.screen?.title ?? record.name} is deleted.`, guardedButton("Undo", restore));
  };
  const confirm = () => {
    const note = "It will be gone from this device. A copy that you have saved or shared stays.";
    askInDialog(
      { action: "delete", title: "Delete it?", note, fields: [], tools: [], submit: "Delete" },
      { onSubmit: remove },
    );
  };
  return Object.assign(button("Delete it from this device", confirm), { className: "danger" });
}
