"""Reads what earlier releases stored, and brings it up to date."""
