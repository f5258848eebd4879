"""The table as the screens see it, its words, and its cues for sound and light."""
