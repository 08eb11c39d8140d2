"""Custom attention scores: `NAME.py` defines `Score`, a subclass of `attention.Attention`."""
