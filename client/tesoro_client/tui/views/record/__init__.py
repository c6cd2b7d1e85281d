"""The record of past games."""
