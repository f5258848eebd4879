"""The kit maker: solids, cutting files, circuit boards and manuals. It makes the kits beside it."""
