"""The keyboard as the seats' buttons."""
