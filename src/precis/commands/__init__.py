"""The subcommands of `precis`, and their helpers.

The module of a subcommand has its name, and defines `add_arguments(parser)` and `run(arguments)`.
It imports slow dependencies inside functions, so that `--help` and usage errors are fast.
"""
