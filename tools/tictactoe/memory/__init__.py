"""Seeing, copying and clearing what a board has learned."""
