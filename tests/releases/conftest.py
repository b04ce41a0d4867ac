"""Any test that asks for `release` runs once for each pinned release."""

import pytest

from tests.releases.pinned import RELEASES


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.commit)
def release(request):
    return request.param
