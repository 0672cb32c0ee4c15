"""Every game as a static site, with Python in the browser. `docs/site.md` says how it works."""
