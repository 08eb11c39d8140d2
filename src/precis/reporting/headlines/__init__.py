"""The headline study's page, which completes the report of Jobson and Gutiérrez."""
