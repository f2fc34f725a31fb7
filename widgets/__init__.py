"""ipywidgets screens, HTML templates, and how results look in a notebook cell."""
