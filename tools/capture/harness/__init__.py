"""Runs original programs and writes what they generate as fixtures."""
