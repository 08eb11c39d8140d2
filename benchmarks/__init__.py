"""The scripts that produce the measurements in the documentation."""
