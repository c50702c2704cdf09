"""The web page of a served agent: its routes here, and what the browser runs in `static`."""
