"""The span pointer's page."""
