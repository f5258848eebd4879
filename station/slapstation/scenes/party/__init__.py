"""The screens of the queue, a tournament and a series."""
