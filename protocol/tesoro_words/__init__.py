"""The languages, for server and clients alike. A language is one catalogue: see docs/translating.md."""
