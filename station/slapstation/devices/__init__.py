"""Where presses come from, what puts them in order, and the lamps. Each kind of device has a folder."""
