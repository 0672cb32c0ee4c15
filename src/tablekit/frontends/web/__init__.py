"""The table in a browser. `docs/pages.md` gives the routes and the guards.

`app.App` answers every request, and needs no web library, thread or socket. The package `server`
puts it on a port.
"""
