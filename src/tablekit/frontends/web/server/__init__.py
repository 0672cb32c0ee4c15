"""The app on a port: Starlette, threads and the guards."""
