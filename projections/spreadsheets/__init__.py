"""A campaign as rows and columns, for a spreadsheet program."""
