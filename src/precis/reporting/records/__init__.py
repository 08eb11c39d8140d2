"""The record of a run: everything that its report displays. `docs/records.md` has the format.

`collection` builds a record from a run's files, `storage` writes and reads it, and `combination`
and `compatibility` join the records of separate runs.
"""
