"""What the client keeps on disk: settings and seats."""
