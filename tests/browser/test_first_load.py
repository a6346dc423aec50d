import pytest

pytestmark = pytest.mark.browser

BUDGET = 150_000


def weigh(screen, visit):
    """The bytes that cross the wire, headers and icons included, until the page is at rest."""
    finished = []
    screen.page.on("requestfinished", lambda request: finished.append(request))
    visit()
    screen.page.wait_for_load_state("networkidle")
    assert any(request.resource_type == "script" for request in finished)
    sizes = [request.sizes() for request in finished]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def test_the_home_page_loads_within_the_budget(device, server):
    screen = device()
    weight = weigh(screen, lambda: screen.open(server.url).sees("Host a game"))
    print(f"{weight / 1000:.0f} kB")
    assert weight < BUDGET


def test_a_link_into_a_running_game_loads_within_the_budget(device, server):
    host = server.open_room()
    host.ask("add-bots", count=9)
    host.ask("start")
    screen = device()
    weight = weigh(screen, lambda: screen.enter(host).sees("Your role"))
    print(f"{weight / 1000:.0f} kB")
    assert weight < BUDGET
