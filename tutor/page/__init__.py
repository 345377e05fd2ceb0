"""All that the browser page asks for. Nothing here knows of HTTP."""
