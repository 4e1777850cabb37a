// The second half of a double tap would enter a thing twice, or land on whatever has taken the
// first button's place. So it is dropped, unless it is on a button that is often meant twice:
// Undo, or a choice such as Pass.

const MOST_MS = 350;
const MOST_PIXELS = 10;

export function dropDoubleTaps() {
  let last = {};
  const look = (event) => {
    const control = event.target.closest("button, a, tbody");
    if (!control || !event.detail) return; // a key, or the page's own script
    const { timeStamp, clientX, clientY } = event;
    const repeatable = control.name ? `${control.name} ${control.value}` : control.matches("#bar button") && control;
    const isDouble =
      timeStamp - last.timeStamp < MOST_MS && Math.hypot(clientX - last.clientX, clientY - last.clientY) < MOST_PIXELS;
    if (isDouble && !(repeatable && repeatable === last.repeatable)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { timeStamp, clientX, clientY, repeatable };
    }
  };
  addEventListener("click", look, { capture: true });
}
