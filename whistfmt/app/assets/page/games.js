// The first screen, which lists all that is saved, and the form for a new game.

import { FormView } from "./forms.js";
import { link, list, section, setFrame } from "./frame.js";
import { guarded, waitingNote } from "./messages.js";
import { call } from "./python.js";
import { addRecord, allRecords, changeSetting, onChangeElsewhere, readSetting } from "./store.js";
import { withScreen } from "./taps.js";

// A record is a game from when its score is first kept. Until then it opens as text.
export const addressOf = (record) => (record.isGame ? `#game=${record.id}` : `#text=${record.id}`);

// Any version's screen will do for these few words, if it has them.
export function describe(record) {
  const totals = record.screen?.board?.sides?.map((side) => side.total).join(" to ");
  const about = record.screen?.about ?? new Date(record.changed).toLocaleDateString();
  const words = make("span", "", make("b", "", record.screen?.title ?? record.name), make("span", "small", about));
  return [words, make("b", "figures", totals ?? "")];
}

export async function showGames(signal) {
  setFrame("Whist", { up: null });
  const draw = async () => {
    const records = await allRecords();
    if (signal.aborted) return;
    const items = records.map((record) =>
      Object.assign(make("a", "item saved", ...describe(record)), { href: addressOf(record) }),
    );
    const none = make("p", "small", "Each game that you score, and each record that you open, is kept here.");
    $("view").replaceChildren(
      make(
        "div",
        "ways",
        link("New game", "#new", "item primary"),
        link("Open a record", "#open", "item"),
        link("Rank an event", "#event", "item"),
      ),
      section("Your games", items.length ? list(...items) : none),
      $("about").content.cloneNode(true),
    );
  };
  onChangeElsewhere(draw, signal);
  await draw();
}

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

export async function showNewGame(signal) {
  setFrame("New game");
  $("view").replaceChildren(waitingNote("Starting…"));
  const { answers: remembered = {} } = await readSetting("new game");
  let isStarting = false;
  const start = async (answers) => {
    const { name, text, screen } = await call("newGame", answers, today());
    const record = await addRecord(withScreen({ name, format: "whist", text, isGame: true }, screen));
    // Each game and way of playing keeps its own house rules. The next round is another, though.
    const kept = { ...view.answers, Round: "", Table: "" };
    await changeSetting("new game", (setting) => ({ ...setting, answers: kept })).catch(() => {});
    location.replace(addressOf(record));
  };
  const view = new FormView(
    {
      onChange: guarded(async (answers) => view.show(await call("askNewGame", answers))),
      async onSubmit(answers) {
        if (isStarting) return;
        isStarting = true;
        await start(answers).catch((error) => view.refuse(error));
        isStarting = false;
      },
    },
    remembered,
  );
  view.show(await call("askNewGame", remembered));
  if (!signal.aborted) $("view").replaceChildren(view.element);
}
