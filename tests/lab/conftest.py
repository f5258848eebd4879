from support.art import art_is_shared  # noqa: F401
