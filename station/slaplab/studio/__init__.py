"""Synthesises slapstation's `sound/audio` files. It needs the `dev` extra, and a cabinet never imports it."""
