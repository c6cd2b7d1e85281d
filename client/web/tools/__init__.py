"""What build.py runs: the generators, and the bundler."""
