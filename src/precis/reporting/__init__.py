"""The reports: tables, figures and verdicts computed from a finished run.

`records` stores a run, and `report` runs a notebook per page. A notebook calls
`artifacts.load_artifacts`, which reads only records, and builds its page's view, which only
selects. Tables, figures, claims and findings are functions of a view. `publication` adds a record
to the report that git tracks, and `verification` checks that report against its records.

The packages `thesis`, `pointer`, `pretrained`, `headlines` and `outside` hold one page each, and
`sweep` holds the comparison of decoding methods that the first three share. Their modules have the
same names: `view`, `tables`, `figures`, `claims` and `findings`.
"""
