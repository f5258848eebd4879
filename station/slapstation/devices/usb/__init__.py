"""Encoders, gamepads and buzzers, from the kernel's events to the seats' presses."""
