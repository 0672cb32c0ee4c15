"""Commands, the terminal screen and the browser page."""
