// Follows the system's light or dark, until the reader chooses.

// For what a browser may forbid, and the page can do without.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const darken = (dark) => {
    root.classList.toggle("dark", dark);
    $("theme").setAttribute("aria-pressed", dark);
  };
  const follow = () => {
    const chosen = attempt(() => localStorage.getItem("whistfmt-dark"));
    darken(chosen ? chosen === "true" : system.matches);
  };
  $("theme").hidden = false;
  $("theme").onclick = () => {
    const dark = !root.classList.contains("dark");
    darken(dark);
    attempt(() => localStorage.setItem("whistfmt-dark", dark));
  };
  system.onchange = follow;
  follow();
}
