"""The panel on F4, which shows how a map was read and lets the user correct that."""
