"""Reaching a server: its address, finding it on the LAN, and a connection that comes back by itself."""
