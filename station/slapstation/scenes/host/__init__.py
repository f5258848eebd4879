"""The service menu, and the screens that it opens."""
