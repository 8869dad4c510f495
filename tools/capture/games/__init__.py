"""One module a game. Each has SOURCES, a list of harness.source.Source."""
