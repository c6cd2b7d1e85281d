"""Everyone and every table on the server, and the changes to them that have yet to be saved."""
