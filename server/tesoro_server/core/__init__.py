"""The table and lobby logic. A command and the time go in and changes come out; there is no I/O."""
