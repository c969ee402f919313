import os

import pytest

from infra.runtime import settings


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="the platform has no CPU affinity")
def test_core_count_follows_cpu_affinity():
    affinity = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(affinity)})
    try:
        assert settings.get_core_count() == 1
    finally:
        os.sched_setaffinity(0, affinity)
