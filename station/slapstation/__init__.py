"""The Slapstation cabinet. Its public interface is the `slapstation` command and `slapstation.testing`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # Or importing pygame would print a greeting.
