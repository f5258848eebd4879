"""The hub's two circuit boards. `board.py` describes them, and everything else is made from that."""
