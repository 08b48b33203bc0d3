"""The formats of a memory: its facts, its file, its backup, and its transfer over serial."""
