"""`smithy serve --http`: conversations with many users, kept in a database and offered over HTTP."""
