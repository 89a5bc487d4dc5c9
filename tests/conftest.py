import pytest

pytest.register_assert_rewrite("support")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long tests, and larger samples")


@pytest.fixture(scope="session")
def scale(request):
    """What to multiply the size of a random sample by."""
    return 10 if request.config.getoption("--soak") else 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]
    for item in items:
        # A file's tests stay in one process, where they share what they have worked out. So do
        # all that build a site, since a build writes to the checkout's cache.
        group = "builds" if "other_site" in item.fixturenames else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group.replace("/", "-")))
