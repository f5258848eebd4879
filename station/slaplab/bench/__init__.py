"""Benchmarks, and the scripted tour of every screen that they and the contact sheet use."""
