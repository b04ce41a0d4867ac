"""A pytest plugin: missing programs skip, skips fail in CI, and failures show servers' logs."""

import os

import pytest

from tests.support.programs import MissingProgram

_WATCHED = pytest.StashKey[list]()
LOG_TAIL_CHARACTERS = 8_000


@pytest.fixture
def show_log_on_failure(request):
    """Call it with a Service to have what that prints from now on shown if the test fails."""
    watched = request.node.stash.setdefault(_WATCHED, [])
    return lambda service: watched.append((service, len(service.log())))


def _skip_if_program_is_missing():
    try:
        return (yield)
    except MissingProgram as missing:
        raise pytest.skip.Exception(str(missing), _use_item_location=True) from None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    return (yield from _skip_if_program_is_missing())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    return (yield from _skip_if_program_is_missing())


def _fail_if_skipped_in_ci(report):
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for service, start in item.stash.get(_WATCHED, []):
            if service.log_path.exists():
                tail = service.log()[start:][-LOG_TAIL_CHARACTERS:]
                report.sections.append((f"Log of {service}", tail))
    return _fail_if_skipped_in_ci(report)
