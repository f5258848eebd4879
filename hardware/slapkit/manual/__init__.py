"""The illustrated manual. `pods.py` and `cabinet.py` have its steps, and `book.py` binds them."""
