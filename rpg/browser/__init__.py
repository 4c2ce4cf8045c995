"""What an exported game runs in a web page, in place of a window. `page/` is the page itself."""
