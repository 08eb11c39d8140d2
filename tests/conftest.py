import os

from hypothesis import settings

from precis.core.process import configure_tensorflow, reduce_gc_frequency

# Importing TensorFlow and tracing graphs otherwise trigger many full garbage collections.
reduce_gc_frequency()
configure_tensorflow()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # XLA's optimizations dominate the time of a tiny JAX model. Only the slow suite keeps them.
    if "not slow" in config.option.markexpr:
        os.environ.setdefault("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")
