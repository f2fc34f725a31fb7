// Enter records the form that has the focus, and the second half of a double click is dropped.
function render({ el }) {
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
  };

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  document.addEventListener("click", onClick, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

export default { render };
