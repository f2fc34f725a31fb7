// What ipywidgets lacks: Enter to record, a guard against double clicks, and a word when no one is listening.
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

  const onClick = (event) => {
    if (event.detail > 1 && within(event, ".sb-once")) event.stopPropagation();
    else if (within(event, "button")) {
      waiting ??= setTimeout(() => (warning.hidden = false), PATIENCE_MS);
      model.send("Anyone there?");
    }
  };

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  document.addEventListener("click", onClick, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

export default { render };
