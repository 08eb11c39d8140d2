"""The other sentences that a sentence of an article needs, so that it does not mislead a reader.

The rules use closed word classes and a lexicon's parts of speech, not a parse. They favour recall:
an unnecessary requirement costs a few words, but a missing one can reverse a statement's meaning.
"""
