"""The screens of an ordinary visit, from the title to the leaderboards."""
