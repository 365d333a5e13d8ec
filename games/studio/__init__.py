"""Jubensha's pages that need the host. Those that do not are in `scripts_app.studio`."""
