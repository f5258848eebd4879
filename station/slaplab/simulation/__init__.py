"""Stand-ins for people, switches and the button board, for benchmarks and tests."""
