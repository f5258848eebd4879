"""Synthesises the files in `sound/audio`. It needs the `dev` extra, and a cabinet never imports it."""
