"""`make bench-gpu`: checks every model on a GPU, and times the thesis's beside OpenNMT-py."""
