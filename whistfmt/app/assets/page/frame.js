// The frame round every screen: its title, the way up, and the tabs.

export function setFrame(title, { up = "#games", tools = [], tabs = [] } = {}) {
  document.querySelector("h1").textContent = title;
  document.title = title === "Whist" ? title : `${title} – Whist`;
  $("up").hidden = !up;
  $("up").href = up || "#games";
  $("bar-tools").replaceChildren(...tools);
  $("tabs").hidden = !tabs.length;
  $("tabs").replaceChildren(...tabs);
}

// Leaves the screen at once, so that a message that is said next belongs to the new one.
export function replaceScreen(address) {
  history.replaceState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function link(text, href, className = "") {
  return Object.assign(make("a", className, text), { href });
}

export function section(title, ...content) {
  return make("section", "part", make("h2", "", title), ...content);
}

export const list = (...items) => make("div", "list", ...items.filter(Boolean));
export const primary = (element) => Object.assign(element, { className: "primary" });
export const buttonRow = (...items) => make("div", "tools", ...items.filter(Boolean));

// Only for markup that whistfmt's own pages made, in which users' text is already escaped.
export function markup(className, html) {
  return Object.assign(make("div", className), { innerHTML: html });
}
