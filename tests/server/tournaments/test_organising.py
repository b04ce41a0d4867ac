"""Creating, changing and sharing a tournament."""

import csv
from datetime import datetime, timedelta

import pytest
from icalendar import Calendar

from jare_server.tournaments.files import as_text
from tests.support.inbox import inbox_of
from tests.support.lobby import http_refusal, mark
from tests.support.tournaments import (
    arena_terms,
    in_seconds,
    league_terms,
    organise,
    reschedule,
    shown_when,
)
from tests.support.waiting import eventually


@pytest.fixture
async def organiser(site, clients):
    return await clients.account(site.url, "Ayaan")


async def news(player):
    return [(item["detail"], item["title"]) for item in await inbox_of(player)]


async def listed_names(client, path="/api/tournaments"):
    return [each["name"] for each in (await client.get(path))["tournaments"]]


async def test_bad_dates_clocks_and_sizes_are_refused_with_the_cause(organiser):
    bad = [
        ("past", arena_terms(starts_in=-600)),
        ("far", arena_terms(starts_at="9999-12-31T23:59:59Z")),
        ("past", arena_terms(starts_at="0001-01-01T00:00:00Z")),
        ("offset", arena_terms(starts_at="2030-01-01T19:00:00")),
        ("end", arena_terms(starts_in=60, lasts=-1)),
        ("end", arena_terms(ends_at=None)),
        ("long", arena_terms(lasts=90_000)),
        ("clock", arena_terms(time_control=None)),
        ("clock", arena_terms(days_per_move=3)),
        ("days", league_terms(days_per_move=None)),
        ("size", league_terms(max_players=21)),
        ("size", arena_terms(max_players=1)),
        ("weekly", league_terms(weekly_in="UTC")),
        *(("zone", arena_terms(weekly_in=zone)) for zone in ("Mars/Base", "Europe", "", "../x")),
        *(("name", arena_terms(name=name)) for name in (" ", "x" * 61, "a\x07b", "a\u202eb")),
    ]
    for cause, terms in bad:
        answer = await organiser.http.post("/api/tournaments", json=terms)
        assert (answer.status_code, answer.json()["cause"]) == (400, f"tournament_{cause}"), terms
    assert await listed_names(organiser) == []


async def test_who_may_organise_and_who_may_join(site, clients, organiser):
    guest, third = await clients.guest(site.url), await clients.guest(site.url)
    assert (
        await http_refusal(guest, "POST", "/api/tournaments", **arena_terms()) == "account_needed"
    )
    rated = await organise(organiser, arena_terms(rated=True), organiser)
    assert await http_refusal(guest, "POST", f"{rated}/join") == "account_needed"
    small = await organise(organiser, league_terms(max_players=2), organiser, guest, guest)
    assert await http_refusal(third, "POST", f"{small}/join") == "game_full"
    assert await http_refusal(organiser, "PUT", small, **league_terms(rated=True)) == "bad_request"
    assert await http_refusal(guest, "POST", "/api/tournaments/unknown/join") == "not_found"
    await mark(site, organiser, muted_until=2**60)
    assert await http_refusal(organiser, "POST", "/api/tournaments", **arena_terms()) == "muted"


async def test_one_by_link_only_is_listed_for_its_own_people_alone(each_site, clients):
    organiser, guest = (
        await clients.account(each_site.url, "Bile"),
        await clients.guest(each_site.url),
    )
    await organise(organiser, arena_terms(7_200, name="Open"))
    hidden = await organise(organiser, arena_terms(3_600, name="Family", listed=False))
    assert await listed_names(guest) == ["Open"]
    assert await listed_names(clients.anonymous(each_site.url), "/api/tournaments/featured") == [
        "Open"
    ]
    await guest.post(f"{hidden}/join")
    assert await listed_names(guest) == await listed_names(organiser) == ["Family", "Open"]
    assert await listed_names(guest, "/api/tournaments/featured") == ["Family"]


async def test_players_hear_of_a_new_time_of_the_start_and_of_a_cancellation(
    site, clients, organiser
):
    early, late = await clients.guest(site.url), await clients.guest(site.url)
    path = await organise(organiser, arena_terms(3_600), early)
    assert await news(early) == []
    sooner = arena_terms(300, name="Sooner")
    assert await http_refusal(early, "PUT", path, **sooner) == "forbidden"
    await organiser.call("PUT", path, json=sooner)

    async def is_reminded():
        return sorted(await news(early)) == [("moved", "Sooner"), ("soon", "Sooner")]

    await eventually(is_reminded)
    await late.post(f"{path}/join")
    assert await news(late) == [("soon", "Sooner")]
    for _ in range(2):
        await organiser.call("DELETE", path)
    assert await news(early) == [("cancelled", "Sooner")]
    assert (await early.get(path))["status"] == "cancelled"
    assert await listed_names(early) == []


async def test_a_weekly_arena_schedules_the_next_when_it_starts(site, organiser):
    path = await organise(organiser, arena_terms(weekly_in="Africa/Mogadishu"), organiser)
    first = await shown_when(organiser, path, lambda shown: shown["next"])
    second = await organiser.get(f"/api/tournaments/{first['next']}")
    for date in ("starts_at", "ends_at"):
        apart = datetime.fromisoformat(second[date]) - datetime.fromisoformat(first[date])
        assert apart == timedelta(weeks=1)
    assert (second["status"], second["players"]) == ("scheduled", 0)
    assert await http_refusal(organiser, "DELETE", path) == "too_late"
    assert await http_refusal(organiser, "PUT", path, **arena_terms(60)) == "too_late"

    await mark(site, organiser, banned_at=1)
    following = f"/api/tournaments/{second['id']}"
    await reschedule(site, following, starts_at=site.heartbeat.now())
    organiser.http.headers.pop("Authorization")
    assert (await shown_when(organiser, following, lambda t: t["status"] == "running"))[
        "next"
    ] is None
    assert await listed_names(organiser) == []


async def test_what_a_deleted_organiser_leaves_behind_is_no_longer_advertised(
    site, clients, organiser
):
    joined, stranger = await clients.guest(site.url), await clients.guest(site.url)
    await organise(organiser, arena_terms(3_600), joined)
    await organiser.post("/api/me/delete", password="a long enough password")
    assert await listed_names(stranger) == []
    assert await listed_names(stranger, "/api/tournaments/featured") == []
    assert await listed_names(joined) == ["Friday arena"]


async def test_an_organiser_is_told_why_they_can_create_no_more(
    sqlite_url, start_site, limits, clients
):
    site = await start_site(sqlite_url, no_rate_limits=False)
    organiser = await clients.account(site.url, "Ayaan")

    async def cause():
        return (await organiser.http.post("/api/tournaments", json=league_terms())).json()["cause"]

    limits.tournaments.open_per_organiser = 1
    await organise(organiser, league_terms())
    assert await cause() == "tournament_limit"
    await mark(site, organiser, muted_until=2**60)
    assert await cause() == "tournament_muted"


@pytest.mark.parametrize(
    ("name", "cell"),
    [("-1", "'-1"), ("Cup;=1+1", "Cup;'=1+1"), ('a; "@b', "a;' \"@b"), ("1=1; a-b", "1=1; a-b")],
)
def test_a_name_stays_text_where_spreadsheets_split_at_semicolons(name, cell):
    assert as_text(name) == cell


async def test_a_name_stays_text_in_the_spreadsheet_the_calendar_and_the_preview(site, organiser):
    name = '=1+1;"<b>", END:VEVENT'
    terms = arena_terms(name=name, starts_at=in_seconds(60), weekly_in="Europe/London")
    path = await organise(organiser, terms, organiser)
    await mark(site, organiser, name="=1+1")

    sheet = (await organiser.http.get(f"{path}/csv")).content.decode("utf-8-sig")
    (line,) = csv.DictReader(sheet.splitlines())
    assert (line["rank"], line["player"], line["event"]) == ("1", "'=1+1", f"'{name}")

    calendar = Calendar.from_ical((await organiser.http.get(f"{path}/ics")).content)
    (event,) = calendar.events
    assert (event["summary"], event["rrule"]["freq"]) == (name, ["WEEKLY"])
    assert event.start == datetime.fromisoformat(terms["starts_at"]).replace(microsecond=0)
    assert [zone.tz_name for zone in calendar.timezones] == ["Europe/London"]

    page = (await organiser.http.get(path.replace("/api/tournaments", "/tournament"))).text
    assert 'og:title" content="=1+1;&quot;&lt;b&gt;&quot;, END:VEVENT"' in page
    assert "arena, 3+2. Starts on" in page
