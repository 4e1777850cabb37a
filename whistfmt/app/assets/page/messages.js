// Messages at the foot of the screen, and dialogs over it.

import { callWithProgress, Stopped, stopPython } from "./python.js";

const BRIEF_MS = 6000;
export const UNNOTICED_MS = 400; // a wait that is not worth speaking of

// A message replaces the last of its kind. "news" goes by itself; any other stays until closed.
export function say(kind, text, ...buttons) {
  unsay(kind);
  const close = Object.assign(
    button("×", () => message.remove()),
    { className: "close" },
  );
  close.setAttribute("aria-label", "Close this message");
  const message = make("div", `message ${kind}`, make("p", "", text), ...buttons, close);
  if (kind === "trouble") message.setAttribute("role", "alert");
  for (const each of buttons) each.addEventListener("click", () => message.remove());
  $("messages").append(message);
  if (kind === "news") setTimeout(() => message.remove(), BRIEF_MS);
}

export function unsay(...kinds) {
  for (const kind of kinds) $("messages").querySelector(`.${kind}`)?.remove();
}

export function sayTrouble(error, ...buttons) {
  if (!(error instanceof Stopped)) say("trouble", error.message, ...buttons);
}

// Returns the action, made to show any error that it meets.
export const guarded =
  (action) =>
  async (...given) => {
    try {
      return await action(...given);
    } catch (error) {
      return sayTrouble(error);
    }
  };

export const guardedButton = (label, action) => button(label, guarded(action));

export function openDialog(title, content, { className = "", closing = "Cancel", tools = [] } = {}) {
  const heading = Object.assign(make("h2", "", title), { tabIndex: -1, autofocus: true });
  const dialog = make(
    "dialog",
    className,
    make(
      "div",
      "head",
      heading,
      ...tools,
      button(closing, () => dialog.close()),
    ),
    content,
  );
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// Calls Python for what may take long, with its progress and a way to stop it.
export async function callPatiently(title, name, ...given) {
  const bar = make("progress", "");
  bar.setAttribute("aria-label", title);
  let dialog;
  let isOver = false;
  const timer = setTimeout(() => {
    dialog = openDialog(title, bar, { closing: "Stop" });
    dialog.addEventListener("close", () => isOver || stopPython());
  }, UNNOTICED_MS);
  try {
    return await callWithProgress((done) => (bar.value = done), name, ...given);
  } finally {
    isOver = true;
    clearTimeout(timer);
    dialog?.close();
  }
}

export const waitingNote = (text = "Working…") => make("p", "working", text);
