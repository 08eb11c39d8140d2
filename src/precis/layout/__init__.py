"""Page layout: which sentences of a text are its body, and which are captions or boilerplate."""
