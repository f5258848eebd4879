"""The lab: benchmarks, simulated people and circuits, the tour of screens, and the sound studio."""
