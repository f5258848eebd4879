"""Buttons and lamps on the Pi's own pins: the kernel's driver, mock pins, and what reads them."""
