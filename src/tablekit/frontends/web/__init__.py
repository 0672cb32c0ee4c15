"""The table in a browser. `docs/browser.md` gives the routes and the guards."""
