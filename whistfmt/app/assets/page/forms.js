// Draws a form as Python describes it, and gathers its answers. It knows nothing of whist.

import { openDialog } from "./messages.js";

const LONGEST_ANSWER = 200;

export class FormView {
  // `handlers` has onSubmit(answers), onTool(tool), onChange(answers) and onTyping(answers),
  // each optional.
  constructor(handlers, answers = {}) {
    this.handlers = handlers;
    this.answers = { ...answers };
    this.element = Object.assign(make("form", "form"), { noValidate: true });
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (this.form.submit) this.submit();
    };
  }

  // A form that has not changed keeps its elements, so that no tap on one of them is lost.
  show(form, answers = this.answers) {
    const typing = this.element.querySelector("input:focus");
    this.answers = { ...answers, ...(typing && { [typing.name]: typing.value }) };
    const shape = JSON.stringify(form);
    if (shape !== this.shape) {
      this.form = form;
      this.shape = shape;
      this.draw();
    }
    this.mark();
    return this;
  }

  clear() {
    for (const section of this.element.querySelectorAll("details")) section.open = false;
    this.show(this.form, {});
  }

  valueOf(field) {
    const answer = this.answers[field.name];
    const isOnOffer = (value) =>
      field.rows.some((row) => row.choices.some((each) => each.value === value && each.is_offered));
    const isStale = answer && (field.kind === "buttons" || field.kind === "menu") && !isOnOffer(answer);
    return isStale ? field.value : (answer ?? field.value);
  }

  picked(field) {
    const value = this.valueOf(field);
    return (field.kind === "several" ? value.split(" ") : [value]).filter(Boolean);
  }

  get isComplete() {
    return this.form.fields.every((field) => !field.is_required || this.picked(field).length === (field.count || 1));
  }

  draw() {
    const { form, element } = this;
    const focused = element.contains(document.activeElement) && document.activeElement;
    const unfolded = [...element.querySelectorAll("details[open] summary")].map((each) => each.textContent);
    const sections = new Map();
    const parts = form.note ? [make("p", "note", ...withRedSuits(form.note))] : [];
    const folded = [];
    for (const field of form.fields) {
      if (field.section && !sections.has(field.section)) {
        sections.set(field.section, make("details", "", make("summary", "", field.section)));
        folded.push(sections.get(field.section));
      }
      const section = sections.get(field.section);
      if (section) section.append(this.drawField(field));
      else parts.push(this.drawField(field));
      // An answer is not hidden away, unless the form's own note tells of it.
      const isAnswered =
        field.kind === "text" ? this.valueOf(field) : !form.is_live && this.valueOf(field) !== field.value;
      if (section && (unfolded.includes(field.section) || isAnswered)) section.open = true;
    }
    const send = form.submit ? [Object.assign(make("button", "primary send", form.submit), { type: "submit" })] : [];
    const tools = form.tools.map((tool) => button(tool.label, () => this.handlers.onTool(tool)));
    element.dataset.action = form.action;
    element.replaceChildren(
      ...parts,
      ...folded,
      ...send,
      ...(tools.length ? [make("div", form.fields.length ? "tools" : "list", ...tools)] : []),
    );
    if (focused) this.focusLike(focused);
  }

  // The keyboard's place stays where it was, or else at the start of the form.
  focusLike({ name, value, tagName }) {
    const controls = [...this.element.elements].filter((each) => each.name && !each.disabled);
    const twin = controls.find((each) => each.name === name && (tagName !== "BUTTON" || each.value === value));
    (twin ?? controls[0])?.focus({ preventScroll: true });
  }

  drawField(field) {
    const hint = field.hint ? [" ", make("span", "small", field.hint)] : [];
    if (field.kind === "buttons" || field.kind === "several") {
      const rows = field.rows.map((row) => {
        const choices = row.choices.map((choice) => this.drawChoice(field, row, choice));
        return make("div", "row", ...(row.label ? [make("span", "row-label", row.label)] : []), ...choices);
      });
      return make("fieldset", "", make("legend", "", field.label, ...hint), ...rows);
    }
    const control = field.kind === "menu" ? menuOf(field) : inputOf(field);
    control.name = field.name;
    control.oninput = () => {
      this.answers[field.name] = control.value;
      this.handlers.onTyping?.({ ...this.answers });
    };
    control.onchange = () => this.change(field, control.value);
    return make("label", `field ${field.kind}`, make("span", "", field.label, ...hint), control);
  }

  drawChoice(field, row, choice) {
    if (!choice.label) return make("span", "gap");
    const face = choice.card ? [make("b", "", rankOf(choice.card)), pip(choice.card, "")] : [choice.label];
    const kinds = [choice.side, choice.card && `face ${suitOf(choice.card)}`, choice.is_doubtful && "doubtful"];
    const element = make("button", kinds.filter(Boolean).join(" "), ...face);
    // The name holds the letters that are shown, so that voice control finds the card by them.
    const name = choice.card in JOKERS ? `${choice.card}, ${nameOf(choice.card)}` : choice.card && nameOf(choice.card);
    const label = [row.label, name || choice.label, choice.is_doubtful && "which would show a renege"]
      .filter(Boolean)
      .join(", ");
    if (choice.card || row.label) element.setAttribute("aria-label", label);
    const onclick = () => this.pick(field, choice.value);
    return Object.assign(element, {
      type: "button",
      name: field.name,
      value: choice.value,
      disabled: !choice.is_offered,
      onclick,
    });
  }

  pick(field, value) {
    const picked = this.picked(field);
    const isPicked = picked.includes(value);
    if (field.kind === "several")
      return this.change(field, (isPicked ? picked.filter((each) => each !== value) : [...picked, value]).join(" "));
    return this.change(field, isPicked && !field.is_required ? "" : value);
  }

  async change(field, value) {
    this.answers[field.name] = value;
    if (!this.form.submit && this.handlers.onSubmit && value && this.isComplete) return this.submit();
    await this.handlers.onChange?.({ ...this.answers });
    return this.mark();
  }

  submit() {
    if (!this.isComplete) return;
    this.element.querySelector("input:focus")?.blur(); // which also puts a phone's keyboard away
    const shown = this.form.fields.filter((field) => field.name in this.answers);
    this.handlers.onSubmit({
      ...this.form.given,
      ...Object.fromEntries(shown.map((field) => [field.name, this.valueOf(field)])),
    });
  }

  mark() {
    const fields = new Map(this.form.fields.map((field) => [field.name, field]));
    for (const control of this.element.querySelectorAll("[name]")) {
      const field = fields.get(control.name);
      if (control.matches("button")) control.setAttribute("aria-pressed", this.picked(field).includes(control.value));
      else if (control.value !== this.valueOf(field)) control.value = this.valueOf(field);
    }
    const send = this.element.querySelector(".send");
    const several = this.form.fields.find((field) => field.count);
    if (send) send.disabled = !this.isComplete;
    if (send && several) send.textContent = `${this.form.submit} (${this.picked(several).length} of ${several.count})`;
  }

  // Shows why the answers were not taken, where they can be changed.
  refuse(error) {
    this.element.querySelector(".refusal")?.remove();
    const message = make("p", "refusal", error.message);
    message.setAttribute("role", "alert");
    this.element.insertBefore(message, this.element.querySelector(".send"));
    message.scrollIntoView({ block: "center" });
  }
}

function menuOf(field) {
  const parts = field.rows.flatMap((row) => {
    const options = row.choices.map((choice) => new Option(choice.label, choice.value));
    return row.label ? [Object.assign(make("optgroup", "", ...options), { label: row.label })] : options;
  });
  return make("select", "", ...parts);
}

function inputOf(field) {
  return Object.assign(make("input", ""), {
    type: field.kind,
    maxLength: LONGEST_ANSWER,
    autocomplete: "off",
    spellcheck: false,
  });
}

// Shows a form in a dialog. That closes when `onSubmit` has succeeded, or a tool is chosen.
export function askInDialog(form, { onSubmit, onTool, formFor }) {
  let isSending = false;
  const view = new FormView({
    async onSubmit(answers) {
      if (isSending) return;
      isSending = true;
      try {
        await onSubmit(answers);
        dialog.close();
      } catch (error) {
        view.refuse(error);
        if (!form.submit) view.clear();
      }
      isSending = false;
    },
    onTool(tool) {
      dialog.close();
      onTool(tool);
    },
    onChange: async (answers) => form.is_live && view.show(await formFor(answers)),
  });
  const dialog = openDialog(form.title || "Change it", view.show(form).element);
}
