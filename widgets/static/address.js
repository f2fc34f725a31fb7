// Keeps some parameters in the page's address, so that a reload comes back to the same place.
function render({ model }) {
  const keep = () => {
    const address = new URL(location);
    for (const [name, value] of Object.entries(model.get("parameters"))) address.searchParams.set(name, value);
    history.replaceState(null, "", address);
  };
  model.on("change:parameters", keep);
  keep();
}

export default { render };
