// A box of text, with a copy behind it in which the faults are marked.

export class Editor {
  constructor(onInput) {
    this.behind = make("div", "behind");
    this.behind.setAttribute("aria-hidden", true);
    this.box = Object.assign(make("textarea", ""), { spellcheck: false, autocapitalize: "off", autocomplete: "off" });
    this.box.setAttribute("aria-label", "The record's text");
    this.box.setAttribute("autocorrect", "off");
    this.box.oninput = () => {
      this.markFaults([]);
      onInput();
    };
    this.element = make("div", "editor", this.behind, this.box);
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    if (this.box.value === text) return;
    this.box.value = text;
    this.markFaults([]);
  }

  // The copy also gives the box its height, so that the page scrolls and the box does not.
  markFaults(faults) {
    const parts = [];
    let done = 0;
    for (const { span, severity } of faults) {
      const [start, end] = [Math.max(span[0], done), Math.max(span[1], done)];
      parts.push(this.text.slice(done, start), make("mark", severity, this.text.slice(start, end)));
      done = end;
    }
    this.behind.replaceChildren(...parts, `${this.text.slice(done)}\n`);
  }

  select(fault, index) {
    this.box.setSelectionRange(...fault.span);
    this.box.focus({ preventScroll: true });
    this.behind.querySelectorAll("mark")[index]?.scrollIntoView({ block: "center" });
  }
}
