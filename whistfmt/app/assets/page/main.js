// Starts the app, and shows the screen that the address names.

import { openLink, showOpen } from "./bringing.js";
import { dropDoubleTaps } from "./double-taps.js";
import { showEvent } from "./event.js";
import { showGame } from "./game.js";
import { addressOf, showGames, showNewGame } from "./games.js";
import { closeDialogs, guarded, unsay } from "./messages.js";
import { startPython } from "./python.js";
import { showRecord } from "./record.js";
import { latestId, readRecord } from "./store.js";
import { keepForOffline } from "./updates.js";

// Each is given the rest of the address, and a signal that is aborted when its screen is left.
const SCREENS = {
  game: (address, signal) => showGame(address.get("game"), address.get("tab"), signal),
  text: (address, signal) => showRecord(address.get("text"), signal),
  record: (address, signal) => openLink(address.get("record"), signal),
  new: (_, signal) => showNewGame(signal),
  open: (_, signal) => showOpen(signal),
  event: (_, signal) => showEvent(signal),
  games: (_, signal) => showGames(signal),
};
let leaving = new AbortController();

async function show() {
  leaving.abort();
  leaving = new AbortController();
  closeDialogs();
  unsay("trouble", "news", "change", "waiting");
  const address = new URLSearchParams(location.hash.slice(1));
  const name = Object.keys(SCREENS).find((each) => address.has(each)) ?? "games";
  root.dataset.screen = name;
  $("view").replaceChildren();
  await SCREENS[name](address, leaving.signal);
}

// The app opens at the game that was last played, with the list behind it for Back.
async function goToLatest() {
  const id = !location.hash && (await latestId());
  const record = id && (await readRecord(id));
  if (!record?.isGame) return;
  history.replaceState(null, "", "#games");
  history.pushState(null, "", addressOf(record));
}

startTheme();
startPython();
dropDoubleTaps();
await goToLatest();
addEventListener("hashchange", () => {
  guarded(show)();
  document.querySelector("h1").focus();
});
guarded(show)();
keepForOffline();
