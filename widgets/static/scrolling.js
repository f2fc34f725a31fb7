// Keeps in view what the GM is looking for: whose turn it is in a long party, and a form that has opened out.
function render({ el }) {
  const find = (selector) => el.closest(".sb-screen")?.querySelector(selector);

  let height = 0;
  const growing = new ResizeObserver(([{ target }]) => {
    const isInUse = target.closest(".sb-screen").matches(":hover, :focus-within");
    if (isInUse && height && target.offsetHeight > height) target.scrollIntoView({ block: "nearest" });
    height = target.offsetHeight;
  });

  // Drawing the party again would otherwise scroll it back to its top.
  let scrolled = 0, turn = null, forms = null;
  const drawing = new MutationObserver(() => {
    if (!forms && (forms = find(".sb-beneath"))) growing.observe(forms);
    const party = find(".sb-seats:not([data-placed])");
    if (!party?.clientHeight) return;
    party.dataset.placed = true;
    party.addEventListener("scroll", () => (scrolled = party.scrollTop));
    const row = party.querySelector(".sb-turn");
    if (row && row.dataset.name !== turn) scrolled = row.offsetTop - party.clientHeight / 3;
    party.scrollTop = scrolled;
    turn = row?.dataset.name;
  });
  drawing.observe(document.body, { childList: true, subtree: true });
  return () => [drawing, growing].forEach((observer) => observer.disconnect());
}

export default { render };
