"""The serial button board. `protocol`, `sync` and `conversation` do no I/O; `ports` and `link` do."""
