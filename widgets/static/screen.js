// What ipywidgets lacks: Enter to record, a guard against double clicks, a word when no one is listening,
// clicks on plain HTML, and a focus that comes back to the line.
const PATIENCE_MS = 4000;

function render({ model, el }) {
  const warning = Object.assign(document.createElement("div"), {
    className: "sb-problem sb-silent",
    role: "alert",
    hidden: true,
    textContent:
      "Scarbook has not answered, so do not count on that being recorded. It may be busy. " +
      "If this stays, start Scarbook again if it has stopped, reload, and check the latest entries.",
  });
  el.append(warning);
  let waiting = null;
  model.on("msg:custom", () => {
    clearTimeout(waiting);
    waiting = null;
    warning.hidden = true;
  });

  const within = (event, selector) => {
    const screen = el.closest(".sb-screen");
    return screen?.contains(event.target) ? event.target.closest(selector) : null;
  };

  const onKey = (event) => {
    const form = within(event, ".sb-form");
    if (!form || event.key !== "Enter" || event.isComposing || event.target.matches("button")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // A text box sends its value when it loses the focus, and that must reach the kernel before the click.
    event.target.blur();
    form.querySelector(".sb-record").click();
    event.target.focus();
  };

  const lineBox = () => {
    const box = el.closest(".sb-screen")?.querySelector(".sb-line");
    return box?.offsetParent ? box : null;
  };

  const onTyping = (event) => {
    // In a notebook the keyboard belongs to the cells, unless the screen has the focus.
    const idle = within(event, "button") || (event.target === document.body && document.getElementById("rendered_cells"));
    if (idle && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) lineBox()?.focus();
  };

  const onClick = (event) => {
    if (!within(event, "*")) return;
    const go = within(event, "[data-go]")?.dataset.go;
    if (event.detail > 1 && within(event, ".sb-once, [data-go]")) return event.stopPropagation();
    if (!getSelection().isCollapsed && !within(event, "button")) return;
    if (go) model.send({ go: go.match(/^(\w+):(.*)$/s).slice(1) });
    if (go || within(event, "button")) {
      waiting ??= setTimeout(() => (warning.hidden = false), PATIENCE_MS);
      model.send({});
    }
    const isTyping = within(event, ".sb-forms") && !within(event, ".sb-record");
    if (event.detail && !isTyping) lineBox()?.focus({ preventScroll: true });
  };

  const listening = new AbortController();
  const listeners = [["keydown", onKey], ["keydown", onTyping], ["click", onClick]];
  for (const [type, listener] of listeners) document.addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

export default { render };
