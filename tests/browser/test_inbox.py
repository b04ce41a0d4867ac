"""The games that wait, the inbox, and a push from the server to the real service worker."""

import json
import re

from playwright.async_api import expect

from tests.browser.table import LEAN, post
from tests.support.admin import run
from tests.support.inbox import inbox_of, many_slow_games, play, slow_game
from tests.support.rated import PASSWORD
from tests.support.waiting import eventually

# Chromium would subscribe at its maker's service, so it is given a device of the mock's instead.
SUBSCRIBE_AT_MOCK = """subscription => {
  const held = () => localStorage.held ? {
    options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.held)).buffer },
    toJSON: () => subscription,
    unsubscribe: async () => delete localStorage.held,
  } : null;
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.held = JSON.stringify([...applicationServerKey]);
    return held();
  };
  const ask = Notification.requestPermission;
  Notification.requestPermission = () => { window.asked = true; return ask(); };
}"""
NOTE_BADGE = "navigator.setAppBadge = async count => { window.badge = count; }"
HIDE = """hidden => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""
SHOWN = "registration.getNotifications().then(all => all.map(one => [one.title, one.body]))"
# Only a real tap may focus a window, so that last step fails here.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const tap = new NotificationEvent('notificationclick', { notification });
  tap.waitUntil = work => work.catch(() => {});
  dispatchEvent(tap);
}"""
# Caches are searched in the order of their making, so this release's is made again.
KEEP_AN_EARLIER_RELEASE = """async () => {
  const [own] = await caches.keys();
  const stored = await caches.open(own);
  await caches.delete(own);
  for (const name of ['jare-earlier', own]) {
    const cache = await caches.open(name);
    for (const url of ['/', '/manifest.webmanifest']) await cache.put(url, await stored.match(url));
  }
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"


async def signed_in(visitors, clients, site, **options):
    ayaan = await clients.account(site.url, "Ayaan", password=PASSWORD)
    page = await visitors.open(None, device="phone", url=site.url, **options)
    await post(page, "/api/sessions", name="Ayaan", password=PASSWORD)
    return page, ayaan, await clients.account(site.url, "Bile")


async def test_the_games_that_wait_lead_the_start_screen_and_are_counted(
    site, visitors, clients, axe
):
    page, ayaan, bile = await signed_in(visitors, clients, site, user_agent=IPHONE, **LEAN)
    await page.add_init_script(f"{NOTE_BADGE}; delete window.PushManager")
    games = {days: await slow_game(ayaan, bile, days_per_move=days) for days in (7, 1, 14, 3)}
    await slow_game(bile, ayaan)
    await page.goto("/")
    waiting = page.locator(".home > :first-child li")
    await expect(waiting.locator(".badge")).to_have_text(
        ["24 hours left", "3 days left", "7 days left", "14 days left"]
    )
    await expect(page).to_have_title(re.compile(r"^\(4\) "))
    await axe(page)
    await play(games[1], ayaan, bile, "a1")
    await expect(page).to_have_title(re.compile(r"^\(3\) "))
    assert await page.evaluate("badge") == 3

    await page.get_by_role("link", name="Tell me when it is my turn").click()
    await expect(page.locator(".inbox-push")).to_contain_text("Add to Home Screen")
    await expect(page.locator(".menu-button .unread-count")).to_have_attribute("data-count", "7")
    await expect(page.locator(".inbox-unread")).to_have_count(7)
    await axe(page)
    await page.get_by_role("link", name="Your turn against Bile").first.click()
    await expect(page).to_have_url(re.compile(games[3]["id"]))
    await expect(page.locator(".menu-button .unread-count")).to_have_attribute("data-count", "5")
    await page.go_back()
    await page.get_by_role("button", name="Mark all as read").click()
    await expect(page.locator(".unread-count, .inbox-unread")).to_have_count(0)
    assert all(item["read"] for item in await inbox_of(ayaan))


async def test_all_200_waiting_games_can_be_reached_and_leave_room_to_start_another(
    site, visitors, clients
):
    page, ayaan, bile = await signed_in(visitors, clients, site, **LEAN)
    last = await slow_game(ayaan, bile, days_per_move=14)
    await many_slow_games(site, ayaan, bile, 199)
    await page.goto("/")
    waiting = page.locator(".home-waiting a.home-game")
    await expect(waiting).to_have_count(200)
    await expect(page).to_have_title(re.compile(r"^\(200\) "))
    await expect(page.locator(".home-ways button").first).to_be_in_viewport()
    await waiting.last.click()
    await expect(page).to_have_url(re.compile(last["id"]))


async def test_a_push_reaches_the_service_worker_and_a_tap_opens_the_game(
    sqlite_url, push_service, start_site, limits, visitors, clients
):
    limits.push.delay_ms, limits.runtime.job_poll_s = 0, 0.1
    site = await start_site(sqlite_url, push_services=push_service.host)
    options = {"locale": "so", "permissions": ["notifications"]}
    page, ayaan, bile = await signed_in(visitors, clients, site, **options)
    device = push_service.device()
    await page.add_init_script(f"({SUBSCRIBE_AT_MOCK})({json.dumps(device.subscription)})")
    devtools, registrations = await page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    await devtools.send("ServiceWorker.enable")
    await page.goto("/inbox")
    turn_on = page.get_by_role("button", name="Daar ogeysiisyada")
    await expect(turn_on).to_be_visible()
    assert not await page.evaluate("window.asked")
    await turn_on.click()
    await page.get_by_text("Ogeysiisyadu way daaran yihiin").click()
    await page.get_by_label("Ciyaar bilaabatay").click()
    await eventually(lambda: page.evaluate("localStorage['jare.push'].includes('game_started')"))
    (worker,) = await eventually(lambda: page.context.service_workers)

    async def deliver(data, title, text):
        target = {"origin": site.url, "registrationId": registrations[-1]["registrationId"]}
        await devtools.send("ServiceWorker.deliverPushMessage", target | {"data": data})

        async def is_shown():
            return await worker.evaluate(SHOWN) == [[title, text]]

        await eventually(is_shown)

    game = await slow_game(bile, ayaan, "a1")
    (push,) = await device.wait_for(1)
    await deliver(json.dumps(push.message), "Jare", "Waa markaaga ciyaarta adiga iyo Bile")
    await worker.evaluate(TAP)
    await expect(page).to_have_url(re.compile(game["id"]))
    await expect(page.locator(".prompt.active")).to_be_visible()

    await page.evaluate(HIDE, True)
    await eventually(lambda: site.bus.present([f"away:{game['id']}:{ayaan.id}"], [site.id]))
    await play(game, bile, ayaan, "b2", "a2")
    await device.wait_for(2)
    # The club takes a name, while the cache of an earlier release still has the old one.
    await page.wait_for_function("navigator.serviceWorker.controller")
    await page.evaluate(KEEP_AN_EARLIER_RELEASE)
    await run(sqlite_url, "club", "--name", "Naadiga")
    await site.club.settings.read()
    await page.evaluate("fetch('/').then(() => {})")
    await deliver("", "Naadiga", "Fariin cusub ayaa kuu timid")

    # Signing out closes the socket. If it is mended before the reload, the chat is asked for.
    visitors.allow_errors("status of 401.*/chat")
    await page.evaluate("fetch('/api/sessions/current', { method: 'DELETE' })")
    await page.reload()
    await eventually(lambda: page.evaluate("!localStorage.held"))
    assert (await ayaan.get("/api/me/export"))["push_subscriptions"] == []
