"""A report as text, as JSON and as a picture."""
