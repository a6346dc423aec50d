"""Modifiers, which are written once and go with any role that they fit."""
