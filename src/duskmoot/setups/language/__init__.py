"""The words of the setup language: entries, rows, sets, providers and dealers."""
