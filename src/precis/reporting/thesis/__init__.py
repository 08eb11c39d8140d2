"""The main page: the tables, figures and claims of the thesis (Tran 2017)."""
